// Tap a card, then tap where it goes. Enter and Space arrive here as taps too.
import { on } from "../base/events.js";
import { drop } from "./dropping.js";
import { gripOf, held, nameOf, pickUp, putDown, targetOf } from "./hand.js";
import { say } from "./voice.js";

function tap(event) {
  const element = event.target;
  if (event.defaultPrevented || element.closest("#card-bar, .card-row button")) return;
  const card = held();
  const tapped = element.closest("[data-card]");
  // In a tray there is no slot under the finger, so a card there is picked up instead.
  const target = card && !tapped?.closest("[data-tray]") && targetOf(card, element);
  if (target) {
    event.preventDefault();
    event.stopPropagation();
    gripOf(card).focus({ preventScroll: true });
    drop(card, target);
  } else if (tapped && tapped !== card) {
    pickUp(tapped);
    if (tapped.dataset.move) say("lifted", { card: nameOf(tapped) });
  } else if (card) {
    putDown();
    say("lowered", { card: nameOf(card) });
  }
}

on("click", tap, { capture: true });
