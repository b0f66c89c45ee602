// The line for talk and dice, and the real-dice switch below it.
import { on } from "../base/events.js";
import { isBusy, newKey } from "../base/requests.js";
import { showNewest } from "./log.js";

const form = document.getElementById("say");
const error = document.getElementById("say-error");
const realDice = document.getElementById("real-dice");
const line = form.elements.text;
// One key for one text, so that a second press of Enter says nothing twice, even after a reload.
const key = document.getElementById("say-key");
const address = form.getAttribute("hx-post");
key.value = newKey();

line.addEventListener("input", ({ isTrusted }) => {
  if (isTrusted) key.value = newKey();
  error.textContent = "";
});

form.addEventListener("htmx:config:request", (event) => {
  if (!line.value.trim()) return event.preventDefault();
  event.detail.ctx.request.body.set("action_key", key.value);
});

let lastSaid;

on("wainscot:saved", ({ detail: { ctx } }) => {
  const { action, body } = ctx.request;
  if (action !== address || body.get("action_key") === lastSaid) return;
  lastSaid = body.get("action_key");
  // The next line may already have been begun.
  const text = body.get("text");
  if (line.value.startsWith(text)) line.setRangeText("", 0, text.length);
  error.textContent = "";
  key.value = newKey();
  showNewest();
});

// The switch belongs to the seat, which may be open in other tabs.
on("wainscot:updated", ({ detail }) => {
  if (!isBusy()) realDice.checked = detail.realDice;
});
