// The map's buttons and keys.
import { ARROWS, nextAlong } from "../../base/arrows.js";
import { delegate } from "../../base/events.js";
import { allHexes, choose, chosenHex, partyHex } from "./choosing.js";
import { centreOn, chart, pan, showWhole, zoom } from "./view.js";

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
const KEYS = { "+": "in", "=": "in", "-": "out", 0: "whole", Home: "party" };

const COMMANDS = {
  in: () => zoom(ZOOM_STEP),
  out: () => zoom(1 / ZOOM_STEP),
  whole: showWhole,
  party() {
    choose(partyHex());
    centreOn(partyHex());
  },
};

const spotOf = (hex) => hex.dataset.at.split(",").map(Number);

/** Choose the nearest hex that way, even across a gap in what the players have seen. */
function step(arrow) {
  const hex = nextAlong(arrow, chosenHex(), allHexes(), spotOf);
  if (hex) choose(hex);
}

chart.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  const command = COMMANDS[KEYS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
  event.preventDefault();
  if (command) command();
  else if (event.shiftKey) pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
  else step(arrow);
});

delegate("click", "[data-chart]", (button) => COMMANDS[button.dataset.chart]());
