// Short cuts across a long page. They are its first tab stops, and Escape calls them from anywhere.
import { delegate } from "../base/events.js";
import { controlsIn } from "../base/focus.js";
import { coverPage, uncoverPage } from "./log_tab.js";

const skips = document.getElementById("skips");
// The browser has its own use for Escape while one of these is on the page.
const ESCAPABLE = "dialog[open], #other-tabs:popover-open, [type=search]:focus:not(:placeholder-shown)";
let left;

delegate("click", "[data-skip]", (button) => {
  const box = document.querySelector(button.dataset.skip);
  if (box?.closest("#log-panel")) coverPage();
  else uncoverPage();
  if (box) controlsIn(box)[0]?.focus();
});

// On the window, so that whatever else Escape can put away has its turn first.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || event.isComposing || event.repeat) return;
  if (document.querySelector(ESCAPABLE)) return;
  if (uncoverPage()) return document.getElementById("log-tab").focus();
  if (skips.contains(event.target)) return left?.focus();
  if (event.target === document.body) return;
  left = event.target;
  skips.firstElementChild.focus();
});
