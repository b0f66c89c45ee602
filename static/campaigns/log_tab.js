// On a narrow screen the log covers the page. It takes a step in the history, so Back uncovers it.
import { delegate } from "../base/events.js";
import { showNewest } from "./log.js";

const tab = document.getElementById("log-tab");
const isOpen = () => Boolean(history.state?.log);

function draw() {
  document.body.toggleAttribute("data-ui-log", isOpen());
  tab.setAttribute("aria-expanded", isOpen());
  if (!isOpen()) return;
  tab.removeAttribute("data-ui-unread");
  showNewest();
}

tab.addEventListener("click", () => {
  if (isOpen()) return history.back();
  history.pushState({ log: true }, "");
  draw();
});

delegate("click", "[data-ui-log] .tabs [aria-current]", (_, event) => {
  event.preventDefault();
  history.back();
});

addEventListener("popstate", draw);
draw();
