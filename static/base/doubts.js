// An action that got no answer may or may not have been saved. The page says so, and keeps asking
// the server, by sending the request again as a question, until it knows.
import { emit, on } from "./events.js";
import { notices, warn } from "./notices.js";
import { isAction, waiting } from "./requests.js";
import { Shelf } from "./shelf.js";

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 20_000;
const PATIENCE_MS = 10_000;
// A proxy may still hold a request that the server has not seen.
const STRAGGLING_MS = 60_000;
const TRY_LATER = [408, 429];

const shelf = new Shelf(sessionStorage, "doubts");
const doubts = new Set();
let timer, isAsking, wait;

/** What the player pressed, in the page's own words. */
export function nameOf({ about, sourceElement: source }) {
  const title = source.closest("form")?.querySelector("h2[id]");
  const own = source.matches("button") && (source.getAttribute("aria-label") ?? source.textContent);
  return (about || own || title?.textContent || "").trim();
}

export function doubt(ctx, notice, { atOnce }) {
  if (notice) notice.dataset.doubt = "true";
  doubts.add({ ctx, notice, name: nameOf(ctx) });
  wait = FIRST_WAIT_MS;
  askAfter(atOnce ? 0 : wait);
}

function askAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(askAll, delay);
}

const unsettled = () => [...doubts].filter((it) => !it.deniedAt);

async function askAll() {
  if (isAsking) return askAfter(FIRST_WAIT_MS / 10);
  isAsking = true;
  for (const each of doubts) {
    if (Date.now() - each.deniedAt > STRAGGLING_MS) doubts.delete(each);
    else await ask(each);
  }
  isAsking = false;
  if (!unsettled().length) return;
  askAfter(wait);
  wait = Math.min(wait * 1.5, LONGEST_WAIT_MS);
}

async function answerTo({ action, body, headers }, asking) {
  try {
    const response = await fetch(action, {
      method: "POST",
      body,
      headers: { ...headers, "Wainscot-Repeat": "true", "Wainscot-Asking": asking },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return null;
  }
}

async function ask(each) {
  const answer = await answerTo(each.ctx.request, each.deniedAt ? "again" : "first");
  if (!answer || answer.status >= 500 || TRY_LATER.includes(answer.status)) return;
  if (!doubts.has(each)) return;
  if (answer.headers.has("Wainscot-Saved") || answer.headers.has("HX-Redirect")) {
    confirm(each, answer);
  } else if (!each.deniedAt) {
    // Whoever has lost their seat, say, is not told.
    deny(each, answer.status < 400 || answer.status === 422 ? "not-saved" : "never-known");
  }
}

function confirm(each, { headers, text }) {
  const { ctx, name, notice } = each;
  const address = headers.get("HX-Redirect");
  forget(each);
  emit("wainscot:saved", { ctx, late: true });
  if (address && (ctx.sourceElement.isConnected || each.path === location.pathname)) {
    emit("wainscot:leaving", { address: ctx.request.action });
    location.href = address;
  } else if (notice) {
    // The reply is drawn for the page that made the request.
    if (!each.path) htmx.swap({ text, swap: "none", sourceElement: document.body });
    if (!notices.querySelector(".rolled")) warn("saved-after-all", name);
  }
}

function deny(each, verdict) {
  each.notice?.remove();
  each.notice = warn(verdict, each.name, { lasting: true });
  each.deniedAt = Date.now();
  emit("wainscot:denied", { isKnown: verdict === "not-saved" });
}

function forget(each) {
  doubts.delete(each);
  each.notice?.remove();
}

const keyOf = (ctx) => ctx.request.body.get("action_key");

// A dialog that is sent again has the same key.
on("wainscot:saved", ({ detail: { ctx } }) => {
  for (const each of doubts) if (keyOf(each.ctx) === keyOf(ctx)) forget(each);
});

for (const news of ["wainscot:live", "wainscot:updated"])
  on(news, () => doubts.size && askAfter(0));

// Leaving a page cuts its actions short, so the next page finds out what became of them.
addEventListener("pagehide", () => {
  const cutShort = waiting().filter((ctx) => isAction(ctx) && !ctx.reportsItself);
  const open = [...unsettled(), ...cutShort.map((ctx) => ({ ctx, name: nameOf(ctx) }))];
  const kept = open.filter(({ ctx }) => ctx.request.body instanceof URLSearchParams);
  const records = kept.map(({ ctx: { request }, name, notice }) => ({
    request: { action: request.action, headers: request.headers, body: String(request.body) },
    name,
    path: location.pathname,
    wasTold: Boolean(notice),
  }));
  shelf.put("open", records);
  doubts.clear();
  for (const notice of notices.querySelectorAll("[data-doubt]")) notice.remove();
});

addEventListener("pageshow", () => {
  for (const { request, name, path, wasTold } of shelf.take("open") ?? []) {
    request.body = new URLSearchParams(request.body);
    const ctx = { request, sourceElement: document.createElement("p") };
    const notice = wasTold ? warn("in-doubt", name, { lasting: true }) : null;
    if (notice) notice.dataset.doubt = "true";
    doubts.add({ ctx, name, notice, path });
  }
  wait = FIRST_WAIT_MS;
  if (doubts.size) askAfter(0);
});
