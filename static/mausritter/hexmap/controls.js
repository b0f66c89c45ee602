// The map's buttons and keys.
import { delegate } from "../../base/events.js";
import { allHexes, choose, chosenHex, partyHex } from "./choosing.js";
import { centreOn, chart, pan, showWhole, zoom } from "./view.js";

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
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
function step(right, down) {
  const [column, row] = spotOf(chosenHex());
  const ahead = allHexes().flatMap((hex) => {
    const [x, y] = spotOf(hex);
    const along = (x - column) * right + (y - row) * down;
    const aside = Math.abs((x - column) * down + (y - row) * right);
    return along > 0 ? [{ hex, cost: along + 2 * aside }] : [];
  });
  const [nearest] = ahead.sort((one, other) => one.cost - other.cost);
  if (nearest) choose(nearest.hex);
}

chart.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  const command = COMMANDS[KEYS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
  event.preventDefault();
  if (command) command();
  else if (event.shiftKey) pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
  else step(...arrow);
});

delegate("click", "[data-chart]", (button) => COMMANDS[button.dataset.chart]());
