// Every action carries a key, so it is safe to send again. How it ended is announced as
// wainscot:saved or wainscot:unanswered; a refusal explains itself in the reply.
import { emit, on } from "./events.js";

const RETRY_DELAYS = [300, 1000];
let underWay = 0;

// crypto.randomUUID does not exist on plain http.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("x");
export const isAction = (ctx) => ctx.request.method === "POST";
export const wasSaved = (ctx) => Boolean(ctx.response?.headers.has("Wainscot-Saved"));
/** When the server fails at an action, it says "saved", "not-saved" or "unknown". */
export const outcomeOf = (ctx) => ctx.response?.headers.get("Wainscot-Outcome");
/** True while an action is in flight, or has sent the page elsewhere. */
export const isBusy = () => underWay > 0;

async function patientFetch(url, options) {
  for (const delay of RETRY_DELAYS) {
    try {
      return await fetch(url, options);
    } catch (error) {
      if (options.signal.aborted) throw error;
      options.headers["Wainscot-Repeat"] = "true";
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return fetch(url, options);
}

on("htmx:config:request", ({ detail: { ctx } }) => {
  if (!isAction(ctx)) return;
  if (!ctx.request.body.has("action_key")) ctx.request.body.set("action_key", newKey());
  ctx.fetch = patientFetch;
});

on("htmx:before:request", ({ detail: { ctx } }) => {
  if (isAction(ctx)) underWay++;
});

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (wasSaved(ctx) || outcomeOf(ctx) === "saved") emit("wainscot:saved", { ctx });
});

on("htmx:finally:request", ({ detail: { ctx } }) => {
  if (isAction(ctx) && !ctx.hx?.redirect) underWay--;
  const explained = Boolean(ctx.response?.headers.has("Wainscot-Explained"));
  const status = ctx.text === undefined ? 0 : ctx.response.status;
  const failed = status === 0 || status >= 500 || (status >= 400 && status !== 422 && !explained);
  if (failed && outcomeOf(ctx) !== "saved") emit("wainscot:unanswered", { ctx, explained });
});

// Coming back to a page that was left by a redirect.
addEventListener("pageshow", (event) => {
  if (event.persisted) underWay = 0;
});
