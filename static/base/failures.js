// The notice for a request that failed. One that tells of a lost action stays until it is old news.
import { doubt, nameOf } from "./doubts.js";
import { on } from "./events.js";
import { notices, warn } from "./notices.js";
import { isAction, isLost, outcomeOf } from "./requests.js";

// Notes try again by themselves. Each says once why it cannot be saved, until it is.
const excuses = new WeakMap();
const isExcused = (ctx) => excuses.has(ctx.sourceElement);

function keepExplanation(ctx) {
  const notice = notices.lastElementChild;
  if (!outcomeOf(ctx) || !notice || isExcused(ctx)) return;
  notice.dataset.lasting = "true";
  if (ctx.reportsItself) excuses.set(ctx.sourceElement, notice);
  else if (isAction(ctx) && !isLost(ctx)) doubt(ctx, notice, { atOnce: false });
}

on("htmx:after:request", (event) => {
  if (outcomeOf(event.detail.ctx) && isExcused(event.detail.ctx)) event.preventDefault();
});

on("wainscot:unanswered", ({ detail: { ctx, explained } }) => {
  if (explained) return keepExplanation(ctx);
  if (ctx.reportsItself) return;
  if (!isAction(ctx)) return warn("not-loaded");
  const notice = warn(isLost(ctx) ? "not-sent" : "in-doubt", nameOf(ctx), { lasting: true });
  if (!isLost(ctx)) doubt(ctx, notice, { atOnce: true });
});

on("wainscot:saved", ({ detail: { ctx, late } }) => {
  excuses.get(ctx.sourceElement)?.remove();
  excuses.delete(ctx.sourceElement);
  if (ctx.reportsItself || late) return;
  for (const notice of notices.querySelectorAll(".problem:not([data-doubt])")) notice.remove();
});

on("wainscot:live", () => {
  for (const notice of notices.querySelectorAll("[data-lasting]:not([data-doubt])")) {
    delete notice.dataset.lasting;
  }
});
