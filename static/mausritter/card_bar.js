// The bar of things to do with the card in hand.
import { delegate, on } from "../base/events.js";
import { drop } from "./dropping.js";
import { gripOf, held, nameOf, putDown, verbsOf } from "./hand.js";

const bar = document.getElementById("card-bar");

on("wainscot:hand", ({ detail: { card } }) => {
  bar.hidden = !card;
  if (!card) return;
  document.getElementById("card-bar-name").textContent = nameOf(card);
  document.getElementById("card-bar-about").textContent = card.dataset.about;
  for (const button of bar.querySelectorAll("[data-verb]")) {
    button.hidden = !verbsOf(card).includes(button.dataset.verb);
  }
});

delegate("click", "#card-bar button", ({ dataset: { verb, method, path } }) => {
  const card = held();
  // On a sheet there is no need to ask who is taking it.
  const to = document.querySelector("[data-carrier]")?.dataset.carrier;
  gripOf(card).focus({ preventScroll: true });
  if (verb === "take" && to) return drop(card, { to });
  putDown();
  if (path) {
    const url = new URL(path, new URL(card.dataset.move, location.href));
    htmx.ajax(method, url.pathname, { source: bar });
  }
});
