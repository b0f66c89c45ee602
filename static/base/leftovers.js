// Text that has lost its place, as when a page is deleted under its writer, is shown to be copied.
import { textsInDialogs } from "./drafts.js";
import { delegate, emit, on } from "./events.js";
import { Shelf } from "./shelf.js";

const shelf = new Shelf(sessionStorage, "leftovers", "");
const owner = document.body.dataset.owner ?? "";
const template = document.getElementById("leftover");
let count = 0;

/** It is hidden until its maker knows that it is needed. */
export function addLeftover(title, text) {
  const box = template.content.firstElementChild.cloneNode(true);
  const field = box.querySelector("textarea");
  field.value = text;
  field.id = `leftover-${++count}`;
  box.querySelector("[data-copy]").dataset.copy = field.id;
  Object.assign(box.querySelector("label"), { htmlFor: field.id, textContent: title });
  document.querySelector("main").prepend(box);
  return box;
}

function described(field) {
  const noteTitle = field.closest("[data-ui-unsent]")?.dataset.uiUnsent;
  return { title: field.labels[0]?.textContent ?? noteTitle ?? "", text: field.value };
}

function putBy() {
  const shown = [...document.querySelectorAll(".leftover:not([data-note]) textarea")];
  const unsent = [...document.querySelectorAll("[data-ui-unsent] textarea, #say [name=text]")];
  shelf.put("last", {
    owner,
    path: location.pathname,
    shown: shown.map(described),
    inDialogs: textsInDialogs().map(described),
    unsent: unsent.filter((field) => field.value).map(described),
  });
}

function bringBack() {
  const last = shelf.take("last");
  if (!last || performance.getEntriesByType("navigation")[0].type !== "reload") return;
  const hasLostSeat = !owner && last.path === location.pathname;
  if (last.owner !== owner && !hasLostSeat) return;
  // With a seat, notes are sent again, and a dialog reopens if its page is still there.
  const texts = [
    ...last.shown,
    ...(textsInDialogs().length ? [] : last.inDialogs),
    ...(hasLostSeat ? last.unsent : []),
  ];
  for (const { title, text } of texts) addLeftover(title, text).hidden = false;
}

delegate("click", ".leftover [data-discard]", (button) => {
  const box = button.closest(".leftover");
  emit("wainscot:discarded", { box });
  box.remove();
});

on("DOMContentLoaded", bringBack);
addEventListener("pagehide", putBy);
