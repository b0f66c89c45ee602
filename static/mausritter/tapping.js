// Tap a card, then tap where it goes. Enter and Space arrive here as taps too.
import { on } from "../base/events.js";
import { drop } from "./dropping.js";
import { gripOf, held, nameOf, pickUp, putDown, targetOf } from "./hand.js";
import { say } from "./voice.js";

// These do what they say, even with a card in hand and in a place that could take it.
const OWN_ACTIONS = "button:is([hx-get], [hx-post])";

function tap(event) {
  const element = event.target;
  if (event.defaultPrevented || element.closest("#card-bar")) return;
  const card = held();
  const tapped = element.closest("[data-card]");
  const isAction = Boolean(element.closest(OWN_ACTIONS));
  if (isAction && tapped === card) return;
  // A card in a tray, the bank or the stash lies on no slot, so a tap picks it up instead.
  const target = card && !tapped && !isAction && targetOf(card, element);
  if (target) {
    event.preventDefault();
    event.stopPropagation();
    gripOf(card).focus({ preventScroll: true });
    drop(card, target);
  } else if (tapped && tapped !== card && !isAction) {
    pickUp(tapped);
    if (tapped.dataset.move) say("lifted", { card: nameOf(tapped) });
  } else if (card) {
    putDown();
    say("lowered", { card: nameOf(card) });
  }
}

on("click", tap, { capture: true });
