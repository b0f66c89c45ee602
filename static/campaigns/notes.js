// Notes save themselves. The server merges by the text that the writer started from, and what it
// sends is shown only when nothing typed here is still waiting.
import { delegate, on } from "../base/events.js";
import { newKey, wasSaved } from "../base/requests.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
// A browser lets a request outlive its page only if it is under 64 kB, encoded.
const KEEPALIVE_LENGTH = 3000;
const REFUSALS = [413, 422, 429];
const notes = new WeakMap();

class Note {
  static of(editor) {
    if (!notes.has(editor)) notes.set(editor, new Note(editor));
    return notes.get(editor);
  }

  constructor(editor) {
    this.editor = editor;
    this.field = editor.querySelector("textarea");
    this.warning = editor.querySelector(".error");
    this.base = this.latest = this.field.defaultValue;
    // A save stays here until it is answered, so that it is only ever repeated exactly.
    this.sending = null;
    this.inFlight = false;
  }

  get isUnsent() {
    return this.field.value !== (this.sending?.text ?? this.base);
  }

  saveAfter(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  save() {
    if (this.inFlight || !(this.sending || this.isUnsent)) return;
    const source = this.editor;
    const part = source.dataset.note;
    this.sending ??= { part, base: this.base, text: this.field.value, action_key: newKey() };
    this.inFlight = true;
    this.outlivesPage = false;
    const context = { source, values: this.sending, note: this, reportsItself: true };
    htmx.ajax("POST", source.dataset.url, context);
  }

  finish(ctx) {
    const saved = wasSaved(ctx);
    const reason = refusalIn(ctx);
    const wait = reason && 1000 * ctx.response.headers.get("Retry-After");
    if (saved) this.base = this.sending.text;
    // A save that must wait may repeat one that got through unanswered, so it is kept too.
    if (saved || (reason && !wait)) this.sending = null;
    this.inFlight = false;
    this.warning.hidden = saved;
    this.warning.textContent = reason ?? this.warning.dataset.unanswered;
    if (saved) this.hear(this.latest);
    // Any other refusal would only be repeated, so it waits for the next keystroke.
    if (wait) this.saveAfter(wait);
    else if (!reason) this.saveAfter(saved ? PAUSE_MS : RETRY_MS);
  }

  hear(text) {
    this.latest = text;
    if (this.sending || this.isUnsent || text === this.base) return;
    let start = 0;
    let end = 0;
    const shorter = Math.min(text.length, this.base.length);
    while (start < shorter && text[start] === this.base[start]) start++;
    while (end < shorter - start && text.at(-1 - end) === this.base.at(-1 - end)) end++;
    // Replacing only what differs keeps the caret where it was.
    this.field.setRangeText(text.slice(start, text.length - end), start, this.base.length - end);
    this.base = text;
  }
}

function refusalIn({ response, text }) {
  if (!REFUSALS.includes(response?.status)) return null;
  return new DOMParser().parseFromString(text, "text/html").body.textContent.trim();
}

const everyNote = () => [...document.querySelectorAll("[data-note]")].map(Note.of);

htmx.registerExtension("notes", {
  htmx_before_morph_node(element, { newNode }) {
    if (!element.matches("[data-note]")) return true;
    Note.of(element).hear(newNode.dataset.text);
    return false;
  },
});

delegate("input", "[data-note]", (editor) => Note.of(editor).saveAfter(PAUSE_MS));
delegate("focusout", "[data-note]", (editor) => Note.of(editor).save());
on("visibilitychange", () => everyNote().forEach((note) => note.save()));
// A refusal is shown beside the text, not as a notice.
on("htmx:after:request", (event) => event.detail.ctx.note && refusalIn(event.detail.ctx) && event.preventDefault());
on("htmx:finally:request", ({ detail: { ctx } }) => ctx.note?.finish(ctx));
on("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.note) return;
  ctx.note.outlivesPage = (ctx.note.base + ctx.note.sending.text).length < KEEPALIVE_LENGTH;
  ctx.request.keepalive = ctx.note.outlivesPage;
});

addEventListener("beforeunload", (event) => {
  everyNote().forEach((note) => note.save());
  const atRisk = (note) =>
    note.isUnsent || (note.sending && !(note.outlivesPage && note.warning.hidden));
  if (everyNote().some(atRisk)) event.preventDefault();
});
