// The chosen hex: its ring, its panel, and its place in the page's address.
import { on } from "../../base/events.js";
import { bringIntoSight, centreOf, centreOn, chart, firstLook } from "./view.js";

const ring = document.getElementById("chart-ring");
const panel = document.getElementById("hex-panel");
let chosenAt, partyAt;

export const allHexes = () => [...chart.querySelectorAll("[data-at]")];
export const chosenHex = () => hexAt(chosenAt);
export const partyHex = () => chart.querySelector(".here");

function hexAt(at) {
  return chart.querySelector(`[data-at="${CSS.escape(at ?? "")}"]`);
}

function open(hex) {
  const { x, y } = centreOf(hex);
  chosenAt = hex.dataset.at;
  ring.style.translate = `${x}px ${y}px`;
  chart.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  hex.setAttribute("aria-selected", "true");
  chart.setAttribute("aria-activedescendant", hex.id);
  htmx.ajax("GET", chart.dataset.panel.replace("LABEL", hex.id.replace("hex-", "")), { source: panel });
}

export function choose(hex) {
  open(hex);
  bringIntoSight(hex);
  history.replaceState(null, "", `?at=${chosenAt}`);
}

/** On a phone the panel lies under the map, and perhaps off the screen. */
export function showPanel() {
  if (panel.getBoundingClientRect().top > innerHeight * 0.75) chart.scrollIntoView();
}

function begin(party) {
  const asked = hexAt(new URLSearchParams(location.search).get("at"));
  firstLook(party);
  if (asked) centreOn(asked);
  open(asked ?? party);
}

/** Any change may have touched the chosen hex. Whoever was watching the party goes with it. */
function refresh() {
  const party = partyHex();
  const follows = chosenAt === partyAt && party?.dataset.at !== partyAt;
  if (party && !partyAt) begin(party);
  else if (party && (follows || !chosenHex())) choose(party);
  else if (party) open(chosenHex());
  if (party && partyAt && follows) centreOn(party);
  partyAt = party?.dataset.at;
}

// A swap finishes in a later task, so wait for the map to be redrawn.
on("wainscot:updated", () => setTimeout(refresh));
refresh();
