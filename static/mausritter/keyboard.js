// With a card in hand, the arrow keys walk the slots as they lie on the screen, and Tab goes
// round its bar.
import { ARROWS, nextAlong } from "../base/arrows.js";
import { on } from "../base/events.js";
import { aim, coveredBy, gripOf, held, nameOf, placeOf, putDown, slots, targetOf } from "./hand.js";
import { say } from "./voice.js";

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function cardOn(slot) {
  const [x, y] = centre(slot);
  return [...slot.parentNode.querySelectorAll("[data-card]")].find((card) => {
    const box = card.getBoundingClientRect();
    return box.left < x && x < box.right && box.top < y && y < box.bottom;
  });
}

function describe(card, slot) {
  const place = slot.textContent;
  const there = cardOn(slot);
  if (there === card) say("same", { place });
  else if (!coveredBy(card, placeOf(slot)).length) say("barred", { place });
  else say(there ? "swap" : "free", { place, card: there && nameOf(there) });
}

function walk(card, direction) {
  const own = slots().find((slot) => slot.dataset.slot === card.dataset.at);
  const start = document.activeElement.closest(".slot") ?? own ?? card;
  const next = nextAlong(direction, start, slots(), centre);
  if (!next) return;
  next.focus();
  aim(targetOf(card, next));
  describe(card, next);
}

function tabRound(card, step) {
  const [about, ...buttons] = document.querySelectorAll("#card-bar :is(p, button:not([hidden]))");
  const stops = [gripOf(card), ...buttons, about];
  const at = Math.max(stops.indexOf(document.activeElement), 0);
  stops.at((at + step) % stops.length).focus();
  aim(null);
}

on("keydown", (event) => {
  const card = held();
  if (!card || event.target.closest("input, textarea, select, dialog")) return;
  if (event.key === "Escape") {
    putDown();
    gripOf(card).focus();
    say("lowered", { card: nameOf(card) });
  } else if (event.key === "Tab") {
    tabRound(card, event.shiftKey ? -1 : 1);
  } else if (event.key in ARROWS && card.dataset.move) {
    walk(card, ARROWS[event.key]);
  } else {
    return;
  }
  event.preventDefault();
});
