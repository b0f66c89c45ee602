// The corner that says whether what is on the screen can be trusted.
import { emit, on } from "../base/events.js";
import { isAction, isLost, outcomeOf } from "../base/requests.js";

const signal = document.getElementById("signal");
let link = "connecting";
// "not-saved", or "in-doubt" until the server has said.
let trouble = null;

function show() {
  signal.dataset.state = trouble ?? link;
}

export function setLink(state) {
  // Once the page has caught up it matches the server again. The notice still tells what was lost.
  if (state === "live" && link !== "live") {
    trouble = null;
    emit("wainscot:live");
  }
  link = state;
  show();
}

on("wainscot:unanswered", ({ detail: { ctx } }) => {
  if (isAction(ctx) && outcomeOf(ctx) !== "unknown") trouble = isLost(ctx) ? "not-saved" : "in-doubt";
  show();
});

on("wainscot:denied", ({ detail: { isKnown } }) => {
  if (trouble === "in-doubt") trouble = isKnown ? "not-saved" : null;
  show();
});

on("wainscot:saved", () => {
  trouble = null;
  show();
});
