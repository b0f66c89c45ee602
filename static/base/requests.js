// Every action carries a key, so it is safe to send again. How it ended is announced as
// wainscot:saved or wainscot:unanswered; a refusal explains itself in the reply.
import { emit, on } from "./events.js";

const RETRY_DELAYS = [300, 1000];
const asked = new Set();
let underWay = 0;

// crypto.randomUUID does not exist on plain http.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("x");
export const isAction = ({ request }) => request.method === "POST" && !request.body.has("preview");
export const wasSaved = (ctx) => Boolean(ctx.response?.headers.has("Wainscot-Saved"));
/** When the server fails at an action, it says "saved", "not-saved" or "unknown". */
export const outcomeOf = (ctx) => ctx.response?.headers.get("Wainscot-Outcome");
/** Whether an action that failed is known to have changed nothing. */
export const isLost = (ctx) => outcomeOf(ctx) === "not-saved" || !(ctx.hasLeft || ctx.response);
/** True while an action is in flight, or has sent the page elsewhere. */
export const isBusy = () => underWay > 0;

/** The requests that are in flight or in the queue. */
export function waiting() {
  for (const ctx of asked) if (!["issuing", "queued"].includes(ctx.status)) asked.delete(ctx);
  return [...asked];
}

async function patientFetch(ctx, url, options) {
  const send = () => {
    ctx.hasLeft ||= navigator.onLine;
    return fetch(url, options);
  };
  for (const delay of RETRY_DELAYS) {
    try {
      return await send();
    } catch (error) {
      if (options.signal.aborted) throw error;
      options.headers["Wainscot-Repeat"] = "true";
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return send();
}

on("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  if (!ctx.request.body.has("action_key")) ctx.request.body.set("action_key", newKey());
  ctx.fetch = (url, options) => patientFetch(ctx, url, options);
});

on("htmx:before:request", ({ detail: { ctx } }) => {
  if (isAction(ctx)) underWay++;
});

// htmx finds a waiting request's queue through its element. If a redraw has removed that, the
// request leaves the queue, and those behind it are never sent.
htmx.registerExtension("queue", {
  htmx_config_request: (_, { ctx }) => void asked.add(ctx),
  htmx_finally_request(_, { ctx }) {
    asked.delete(ctx);
    for (const { sourceElement } of waiting()) {
      if (!sourceElement.isConnected) sourceElement.setAttribute("hx-sync", "body:queue all");
    }
  },
});

on("htmx:after:request", ({ detail: { ctx } }) => {
  if (wasSaved(ctx) || outcomeOf(ctx) === "saved") emit("wainscot:saved", { ctx });
  if (ctx.hx.redirect) emit("wainscot:leaving", { address: ctx.request.action });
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
