// The notice for a request that failed. One that tells of a lost action stays until it is old news.
import { on } from "./events.js";
import { notices, present } from "./notices.js";
import { isAction, outcomeOf } from "./requests.js";

// Notes try again by themselves. Each says once why it cannot be saved, until it is.
const excuses = new WeakMap();
const isExcused = (ctx) => excuses.has(ctx.sourceElement);

function keepExplanation(ctx) {
  const notice = notices.lastElementChild;
  if (!outcomeOf(ctx) || !notice || isExcused(ctx)) return;
  notice.dataset.lasting = "true";
  if (ctx.reportsItself) excuses.set(ctx.sourceElement, notice);
}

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
