// With a card in hand, the arrow keys walk the slots as they lie on the screen.
import { on } from "../base/events.js";
import { aim, coveredBy, gripOf, held, nameOf, placeOf, putDown, slots, targetOf } from "./hand.js";
import { say } from "./voice.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function neighbour(from, [right, down]) {
  const [x, y] = centre(from);
  const distance = (slot) => {
    const [dx, dy] = [centre(slot)[0] - x, centre(slot)[1] - y];
    const ahead = dx * right + dy * down;
    return ahead > 10 ? ahead + 3 * Math.abs(dx * down + dy * right) : Infinity;
  };
  const nearest = slots().sort((one, other) => distance(one) - distance(other))[0];
  return nearest && distance(nearest) < Infinity ? nearest : null;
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
  const next = neighbour(document.activeElement.closest(".slot") ?? own ?? card, direction);
  if (!next) return;
  next.focus();
  aim(targetOf(card, next));
  describe(card, next);
}

on("keydown", (event) => {
  const card = held();
  if (!card || event.target.closest("input, textarea, select, dialog")) return;
  const bar = document.getElementById("card-bar");
  if (event.key === "Escape") {
    putDown();
    gripOf(card).focus();
    say("lowered", { card: nameOf(card) });
  } else if (event.key === "Tab" && !event.shiftKey && !bar.contains(event.target)) {
    bar.querySelector("button:not([hidden])").focus();
  } else if (event.key in DIRECTIONS && card.dataset.move) {
    walk(card, DIRECTIONS[event.key]);
  } else {
    return;
  }
  event.preventDefault();
});
