// The card in hand, and the places that light up for it. The server says which those are.
import { emit, on } from "../base/events.js";

let heldId = null;

export const held = () => (heldId ? document.getElementById(heldId) : null);
export const nameOf = (card) => card.querySelector(".card-name").textContent;
export const gripOf = (card) => card.querySelector(".card-grip");
export const verbsOf = (card) => (card.dataset.verbs ?? "").split(" ");
export const slots = () => [...document.querySelectorAll("[data-carrier] .slot")];
export const placeOf = (element) => element.dataset.slot ?? element.closest("[data-tray]").dataset.tray;

/** The places that the card would cover if it were dropped on this one: none if it may not be. */
export function coveredBy(card, place) {
  const drop = (card.dataset.drops ?? "").split(" ").find((each) => each.startsWith(`${place}:`));
  return drop ? drop.split(":")[1].split(",") : [];
}

/** What dropping the card on this element would ask of the server, if anything. */
export function targetOf(card, element) {
  if (!card.dataset.move) return null;
  const place = element.closest("[data-carrier] :is(.slot, [data-tray])");
  if (place) return { to: place.closest("[data-carrier]").dataset.carrier, at: placeOf(place) };
  const taker = element.closest("[data-taker]");
  return taker && taker.dataset.taker !== card.dataset.from ? { to: taker.dataset.taker } : null;
}

export function pickUp(card) {
  heldId = card.id;
  paint();
}

export function putDown() {
  heldId = null;
  paint();
}

/** Show where the card would land. */
export function aim(target) {
  const covered = target?.at ? coveredBy(held(), target.at) : [];
  for (const slot of slots()) slot.toggleAttribute("data-ui-aimed", covered.includes(placeOf(slot)));
  for (const taker of document.querySelectorAll("[data-taker]")) {
    taker.toggleAttribute("data-ui-aimed", !target?.at && taker.dataset.taker === target?.to);
  }
}

function paint() {
  const card = held();
  if (!card) {
    heldId = null;
    aim(null);
  }
  document.body.toggleAttribute("data-ui-holding", Boolean(card?.dataset.move));
  for (const each of document.querySelectorAll("[data-card]")) {
    each.toggleAttribute("data-ui-held", each === card);
    gripOf(each).setAttribute("aria-pressed", each === card);
  }
  for (const slot of slots()) {
    slot.toggleAttribute("data-ui-legal", Boolean(card && coveredBy(card, placeOf(slot)).length));
  }
  const canLeave = Boolean(card) && verbsOf(card).some((verb) => verb === "give" || verb === "take");
  for (const taker of document.querySelectorAll("[data-taker]")) {
    taker.toggleAttribute("data-ui-legal", canLeave && Boolean(targetOf(card, taker)));
  }
  emit("wainscot:hand", { card });
}

on("wainscot:updated", () => heldId && paint());
