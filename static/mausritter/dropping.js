// A dropped card lands at once. The server's answer then confirms it, or it goes back.
import { on } from "../base/events.js";
import { wasSaved } from "../base/requests.js";
import { coveredBy, gripOf, nameOf, placeOf, putDown, slots } from "./hand.js";
import { say } from "./voice.js";

const inTheAir = new Set();

class Landing {
  constructor(card, covered) {
    this.cardId = card.id;
    this.number = card.dataset.card;
    this.covered = covered;
  }

  land() {
    const card = document.getElementById(this.cardId);
    const cells = slots().filter((slot) => this.covered.includes(placeOf(slot)));
    this.home = null;
    if (!card || !cells.length) return;
    const [first, last] = [cells[0].style, cells.at(-1).style];
    this.home = { parent: card.parentNode, next: card.nextSibling, area: card.style.gridArea };
    const span = (line) => Number(last[line]) - Number(first[line]) + 1;
    const area = `${first.gridRowStart} / ${first.gridColumnStart} / span ${span("gridRowStart")} / span ${span("gridColumnStart")}`;
    const isSlot = Boolean(cells[0].dataset.slot);
    put(card, cells[0].parentNode, isSlot ? null : cells[0], isSlot ? area : "");
    card.setAttribute("data-ui-pending", "");
  }

  takeBack() {
    const card = document.getElementById(this.cardId);
    card?.removeAttribute("data-ui-pending");
    if (!card || !this.home) return;
    const { parent, next, area } = this.home;
    put(card, parent, next?.parentNode === parent && next !== card ? next : null, area);
  }
}

function put(card, parent, before, area) {
  const hadFocus = card.contains(document.activeElement);
  parent.insertBefore(card, before);
  card.style.gridArea = area;
  if (hadFocus) gripOf(card).focus({ preventScroll: true });
}

/** An illegal drop is sent too: the server knows the reason. */
export function drop(card, target) {
  const covered = target.at ? coveredBy(card, target.at) : [];
  const landing = new Landing(card, covered);
  const place = slots().find((slot) => placeOf(slot) === target.at)?.textContent;
  putDown();
  inTheAir.add(landing);
  landing.land();
  const spoken = covered.length ? { card: nameOf(card), place } : null;
  htmx.ajax("POST", card.dataset.move, { source: "#card-bar", values: target, about: nameOf(card), landing, spoken });
}

// This runs just before the answer is drawn, so the card is never seen going back.
function settle({ detail: { ctx } }) {
  if (!inTheAir.delete(ctx.landing)) return;
  ctx.landing.takeBack();
  ctx.landing.hadFocus = Boolean(document.activeElement.closest(`#${ctx.landing.cardId}`));
  if (ctx.spoken && wasSaved(ctx)) say("moved", ctx.spoken);
}

// A card that has changed hands is drawn anew, and the focus goes with it.
function refocus({ detail: { ctx } }) {
  if (!ctx.landing?.hadFocus) return;
  const card = document.querySelector(`[data-card="${ctx.landing.number}"]`);
  if (card && card.id !== ctx.landing.cardId) gripOf(card).focus({ preventScroll: true });
}

on("htmx:after:request", settle);
on("htmx:finally:request", settle);
on("htmx:finally:request", refocus);
// Cards go back for the server's drawing, and land again on top of it.
on("wainscot:updating", () => [...inTheAir].reverse().forEach((landing) => landing.takeBack()));
on("wainscot:updated", () => inTheAir.forEach((landing) => landing.land()));
