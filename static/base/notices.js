// Results and refusals, shown for a moment where the player is looking.
import { delegate, on } from "./events.js";
import { isAction, outcomeOf } from "./requests.js";

const notices = document.getElementById("notices");
const SECONDS = { problem: 8, rolled: 10, result: 5 };
// Notes try again by themselves. Each says once why it cannot be saved, until it is.
const excuses = new WeakMap();

function present(notice, { lasting = false } = {}) {
  const kind = Object.keys(SECONDS).find((name) => notice.classList.contains(name));
  for (const other of [...notices.children]) {
    const isReplaced = !other.dataset.lasting || other.textContent === notice.textContent;
    if (other !== notice && isReplaced) other.remove();
  }
  if (lasting) notice.dataset.lasting = "true";
  else setTimeout(() => notice.dataset.lasting || notice.remove(), SECONDS[kind] * 1000);
  if (document.querySelector("dialog[open]")) {
    // The last thing shown lies on top.
    notices.hidePopover?.();
    notices.showPopover?.();
  }
}

export function tell(content) {
  const notice = Object.assign(document.createElement("div"), { className: "notice result" });
  notice.append(content);
  present(notices.appendChild(notice));
}

function placeBelow(notice, source) {
  const box = source.getBoundingClientRect();
  notice.classList.add("anchored");
  notice.style.setProperty("--below", `${box.bottom}px`);
  notice.style.setProperty("--centre", `${box.left + box.width / 2}px`);
}

on("htmx:after:settle", ({ target, detail: { task } }) => {
  if (target !== notices) return;
  const notice = notices.lastElementChild;
  const source = task.sourceElement;
  if (notice.matches(".rolled") && source.closest("#say")) return notice.remove();
  if (notice.matches(".rolled") && source.closest("main")) placeBelow(notice, source);
  present(notice);
});

function keepExplanation(ctx) {
  const notice = notices.lastElementChild;
  if (!outcomeOf(ctx) || !notice || isExcused(ctx)) return;
  notice.dataset.lasting = "true";
  if (ctx.reportsItself) excuses.set(ctx.sourceElement, notice);
}

const isExcused = (ctx) => excuses.has(ctx.sourceElement);

on("htmx:after:request", (event) => {
  if (outcomeOf(event.detail.ctx) && isExcused(event.detail.ctx)) event.preventDefault();
});

on("wainscot:unanswered", ({ detail: { ctx, explained } }) => {
  if (explained) return keepExplanation(ctx);
  if (ctx.reportsItself) return;
  const template = document.getElementById(isAction(ctx) ? "not-saved" : "not-loaded");
  notices.append(template.content.cloneNode(true));
  present(notices.lastElementChild, { lasting: isAction(ctx) });
});

on("wainscot:saved", ({ detail: { ctx } }) => {
  excuses.get(ctx.sourceElement)?.remove();
  excuses.delete(ctx.sourceElement);
  if (!ctx.reportsItself) notices.querySelectorAll(".problem").forEach((each) => each.remove());
});

on("wainscot:live", () => {
  for (const notice of notices.querySelectorAll("[data-lasting]")) delete notice.dataset.lasting;
});

// Whoever turns to something else has read it.
on("pointerdown", ({ target }) => {
  if (notices.contains(target)) return;
  notices.querySelectorAll(".notice:not([data-lasting])").forEach((notice) => notice.remove());
});

delegate("click", "[data-dismiss]", (button) => button.closest(".notice").remove());
notices.showPopover?.();
