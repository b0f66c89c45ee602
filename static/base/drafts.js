// A form outlives a reload. It is put by as it was last drawn, with its key, its hidden fields and
// what was typed, so it goes on as if the page had never left.
import { delegate, on } from "./events.js";
import { Shelf } from "./shelf.js";

const TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=hidden])";
const UNKEPT = "[type=file], [type=password]";

const shelf = new Shelf(sessionStorage, "draft");
const dialog = document.getElementById("dialog");
const dice = document.getElementById("dice");
const pageForms = [...document.querySelectorAll("form[id][hx-post]")];
const boxes = [...pageForms, dialog, dice];
// Forms that the server has drawn again, and forms whose action has led to another page.
const redrawn = new Set();
const finished = new Set();

const fieldsOf = (box) => [...box.querySelectorAll("input, select, textarea, details")];
const typedIn = (box) => [...box.querySelectorAll("[data-ui-typed]")];
const holdsText = (field) => field.matches(TEXT) && field.value !== "";

// A form follows its reader to any page that has it. A dialog stays with its page and its role.
const keyOf = (box) =>
  box.getAttribute("hx-post") ?? `${location.pathname}#${box.id} ${document.body.dataset.viewer}`;

function isWorthKeeping(box) {
  const hasFile = fieldsOf(box).some((field) => field.matches(UNKEPT) && field.value);
  if (hasFile) return false;
  if (pageForms.includes(box)) return true;
  return box.open && !finished.has(box) && (dice.open || typedIn(box).length > 0);
}

function isBegun(form) {
  return !finished.has(form) && (redrawn.has(form) || typedIn(form).some(holdsText));
}

function stateOf({ value, checked, open, dataset }) {
  return { value, checked, open, isTyped: "uiTyped" in dataset };
}

function putBy() {
  for (const box of boxes) {
    shelf.remove(keyOf(box));
    if (!isWorthKeeping(box)) continue;
    shelf.put(keyOf(box), {
      html: box.innerHTML,
      fields: fieldsOf(box).map(stateOf),
      // Anything less is wanted back only by whoever reloads or goes back.
      isBegun: pageForms.includes(box) && isBegun(box),
      isFinished: finished.has(box),
    });
  }
}

function restore(box, { html, fields }) {
  const swap = pageForms.includes(box) ? "innerMorph" : "innerHTML";
  htmx.swap({ text: html, target: box, swap, sourceElement: box });
  for (const [index, field] of fieldsOf(box).entries()) {
    const { isTyped, ...state } = fields[index];
    field.toggleAttribute("data-ui-typed", isTyped);
    // A field that has once been set no longer follows what the server draws.
    for (const [name, value] of Object.entries(state))
      if (field[name] !== value) field[name] = value;
  }
}

function bringBack() {
  const isNewVisit = performance.getEntriesByType("navigation")[0].type === "navigate";
  for (const box of boxes) {
    const draft = shelf.take(keyOf(box));
    if (!draft || (isNewVisit && !draft.isBegun)) continue;
    restore(box, draft);
    if (draft.isFinished) finished.add(box);
    const typed = typedIn(box);
    for (const field of typed) field.dispatchEvent(new Event("input", { bubbles: true }));
    // Its preview may be out of date.
    if (typed.length) box.querySelector("[hx-trigger^=change]")?.dispatchEvent(new Event("change"));
  }
}

/** The long texts in open dialogs, for a page that may not come back. */
export const textsInDialogs = () =>
  dialog.open ? typedIn(dialog).filter((field) => field.matches("textarea") && field.value) : [];

delegate("input", "form :is(input, select, textarea)", (field) => {
  field.toggleAttribute("data-ui-typed", true);
  // A stray tap outside a dialog must not throw a long text away.
  if (textsInDialogs().length) dialog.setAttribute("closedby", "closerequest");
});

on("htmx:after:settle", ({ target, detail: { task } }) => {
  if (target === dialog && !textsInDialogs().length) dialog.setAttribute("closedby", "any");
  if (task.type === "partial") redrawn.add(target);
});

on("wainscot:leaving", ({ detail: { address } }) => {
  for (const box of [dialog, dice, ...pageForms.filter((it) => keyOf(it) === address)]) {
    finished.add(box);
  }
});

on("DOMContentLoaded", bringBack);
on("visibilitychange", () => document.hidden && putBy());
addEventListener("pagehide", putBy);
addEventListener("pageshow", () => {
  finished.delete(dialog);
  finished.delete(dice);
});
