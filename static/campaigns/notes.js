// Notes save themselves. The server merges by the text that the writer started from, and what it
// sends is shown only when nothing typed here is still waiting. Until it is saved, a note is kept
// in the browser too, and the seat's next page takes over.
import { delegate, on } from "../base/events.js";
import { addLeftover } from "../base/leftovers.js";
import { newKey, wasSaved } from "../base/requests.js";
import { Shelf } from "../base/shelf.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
// A browser lets a request outlive its page only if it is under 64 kB, encoded.
const KEEPALIVE_LENGTH = 3000;
const REFUSALS = [403, 404, 413, 422, 429];
const notes = new Map();
const shelf = new Shelf(localStorage, "note");

class Note {
  static of(editor) {
    if (!notes.has(editor)) notes.set(editor, new Note(editor));
    return notes.get(editor);
  }

  constructor(editor) {
    this.attach(editor);
    this.id = newKey();
    this.key = newKey();
    this.base = this.latest = this.field.defaultValue;
    // A save stays here until it is answered, so that it is only ever repeated exactly.
    this.sending = null;
    this.inFlight = false;
  }

  attach(editor) {
    this.editor = editor;
    this.field = editor.querySelector("textarea");
    this.warning = editor.querySelector(".error");
  }

  get isLeftover() {
    return this.editor.matches(".leftover");
  }

  get isUnsent() {
    return this.field.value !== (this.sending?.text ?? this.base);
  }

  get isWaiting() {
    return Boolean(this.sending) || this.isUnsent;
  }

  type() {
    // One key for one text, whichever page comes to send it.
    this.key = newKey();
    this.title ??= titleOf(this.editor);
    this.putBy();
    this.saveAfter(PAUSE_MS);
  }

  putBy() {
    const { title, base, sending, key, editor, field } = this;
    const { url, note: part } = editor.dataset;
    editor.removeAttribute("data-ui-unsent");
    if (!this.isWaiting) return shelf.remove(this.id);
    editor.setAttribute("data-ui-unsent", title);
    this.isKept = shelf.put(this.id, { url, part, title, base, sending, key, text: field.value });
  }

  resume({ title, base, sending, key, text }) {
    Object.assign(this, { title, base, sending, key });
    this.field.value = text;
    this.putBy();
    this.save();
  }

  /** What was being written is sent even if it is saved: a refusal then shows it, with the reason. */
  interrupt() {
    if (!this.wasInUse) return;
    this.sending ??= this.nextSave();
    this.putBy();
  }

  /** Its editor has gone from the page. */
  strand() {
    notes.delete(this.editor);
    this.interrupt();
    if (!this.isWaiting) return;
    const { url, note: part } = this.editor.dataset;
    this.attach(leftoverEditor({ url, part, title: this.title, text: this.field.value }));
    notes.set(this.editor, this);
    this.save();
  }

  discard() {
    this.sending = null;
    this.base = this.field.value;
    this.putBy();
    notes.delete(this.editor);
  }

  nextSave() {
    const { base, field, key } = this;
    this.key = newKey();
    return { part: this.editor.dataset.note, base, text: field.value, action_key: key };
  }

  saveAfter(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  save() {
    if (this.inFlight || !this.isWaiting) return;
    const source = this.editor;
    this.sending ??= this.nextSave();
    this.putBy();
    this.inFlight = true;
    const context = { source, values: this.sending, note: this, reportsItself: true };
    htmx.ajax("POST", source.dataset.url, context);
  }

  finish(ctx) {
    if (!this.sending) return;
    const saved = wasSaved(ctx);
    const reason = refusalIn(ctx);
    const wait = reason && 1000 * ctx.response.headers.get("Retry-After");
    if (saved) this.base = this.sending.text;
    // A save that must wait may repeat one that got through unanswered, so it is kept too.
    if (saved || (reason && !wait)) this.sending = null;
    this.inFlight = false;
    this.warning.hidden = saved;
    this.warning.textContent = reason ?? this.warning.dataset.unanswered;
    // A leftover stays on the shelf for as long as it is refused.
    if (this.isLeftover && reason) this.sending ??= this.nextSave();
    this.putBy();
    if (this.isLeftover) this.showLeftover(saved);
    else if (saved) this.hear(this.latest);
    // Any other refusal would only be repeated, so it waits for the next keystroke.
    if (wait) this.saveAfter(wait);
    else if (!reason) this.saveAfter(saved ? PAUSE_MS : RETRY_MS);
  }

  showLeftover(saved) {
    if (!this.isWaiting) {
      notes.delete(this.editor);
      this.editor.remove();
    } else if (!saved && this.editor.hidden) {
      // The page may already give the same reason.
      const banners = [...document.querySelectorAll("main > .banner")];
      banners.find((it) => it.textContent === this.warning.textContent)?.remove();
      this.editor.hidden = false;
      this.editor.scrollIntoView({ block: "center" });
    }
  }

  hear(text) {
    this.latest = text;
    if (this.isWaiting || text === this.base) return;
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
  // A proxy whose server is down may answer so too.
  if (response.status <= 404 && !response.headers.has("Wainscot-Explained")) return null;
  return new DOMParser().parseFromString(text, "text/html").body.textContent.trim();
}

function titleOf(editor) {
  const headings = [document.querySelector("h1"), document.getElementById(`${editor.dataset.note}-title`)];
  return headings.filter((it) => it && !it.matches(".visually-hidden")).map((it) => it.textContent.trim()).join(" · ");
}

function leftoverEditor({ url, part, title, text }) {
  const editor = addLeftover(title, text);
  Object.assign(editor.dataset, { url, note: part });
  return editor;
}

function resume(draft) {
  const isItsOwn = ({ editor, isWaiting }) =>
    editor.dataset.url === draft.url && editor.dataset.note === draft.part && !isWaiting;
  (everyNote().find(isItsOwn) ?? Note.of(leftoverEditor(draft))).resume(draft);
}

function markInUse() {
  for (const note of notes.values()) note.wasInUse = note.title !== undefined && note.field === document.activeElement;
}

const everyNote = () => [...document.querySelectorAll("[data-note]")].map(Note.of);

htmx.registerExtension("notes", {
  htmx_before_morph_node(element, { newNode }) {
    if (!element.matches("[data-note]")) return true;
    Note.of(element).hear(newNode.dataset.text);
    return false;
  },
});

delegate("input", "[data-note]", (editor) => Note.of(editor).type());
delegate("focusout", "[data-note]", (editor) => notes.get(editor)?.save());
on("visibilitychange", () => everyNote().forEach((note) => note.save()));
// A refusal is shown beside the text, not as a notice.
on("htmx:after:request", (event) => event.detail.ctx.note && refusalIn(event.detail.ctx) && event.preventDefault());
on("htmx:finally:request", ({ detail: { ctx } }) => ctx.note?.finish(ctx));
on("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.note) return;
  ctx.request.keepalive = (ctx.values.base + ctx.values.text).length < KEEPALIVE_LENGTH;
});

on("wainscot:discarded", ({ detail: { box } }) => notes.get(box)?.discard());
on("wainscot:updating", markInUse);
on("wainscot:updated", () => {
  for (const note of [...notes.values()]) {
    if (!note.editor.isConnected) note.strand();
    // Its page may have been brought back, or its campaign reopened.
    else if (note.isLeftover) note.save();
  }
});
on("wainscot:expelled", () => {
  markInUse();
  addEventListener("pagehide", () => notes.forEach((note) => note.interrupt()), { once: true });
});
on("DOMContentLoaded", () => shelf.keys().map((id) => shelf.take(id)).filter(Boolean).forEach(resume));

addEventListener("beforeunload", (event) => {
  everyNote().forEach((note) => note.save());
  const atRisk = (note) => note.isWaiting && !note.isKept;
  if (everyNote().some(atRisk)) event.preventDefault();
});
