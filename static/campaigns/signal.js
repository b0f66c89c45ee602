// The corner that says whether what is on the screen can be trusted.
import { emit, on } from "../base/events.js";
import { isAction, outcomeOf } from "../base/requests.js";

const signal = document.getElementById("signal");
let link = "connecting";
let unsaved = false;

function show() {
  signal.dataset.state = unsaved ? "not-saved" : link;
}

export function setLink(state) {
  // Once the page has caught up it matches the server again. The notice still tells what was lost.
  if (state === "live" && link !== "live") {
    unsaved = false;
    emit("wainscot:live");
  }
  link = state;
  show();
}

on("wainscot:unanswered", ({ detail: { ctx } }) => {
  unsaved ||= isAction(ctx) && outcomeOf(ctx) !== "unknown";
  show();
});

on("wainscot:saved", () => {
  unsaved = false;
  show();
});
