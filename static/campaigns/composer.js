// The line for talk and dice, and the real-dice switch below it.
import { on } from "../base/events.js";
import { isBusy, newKey } from "../base/requests.js";
import { showNewest } from "./log.js";

const form = document.getElementById("say");
const error = document.getElementById("say-error");
const realDice = document.getElementById("real-dice");
const line = form.elements.text;
// One key for one text, so that a second press of Enter says nothing twice.
let key = newKey();
const said = new Set();

line.addEventListener("input", () => {
  key = newKey();
  error.textContent = "";
});

form.addEventListener("htmx:config:request", (event) => {
  if (!line.value.trim()) return event.preventDefault();
  event.detail.ctx.request.body.set("action_key", key);
  said.add(key);
});

on("wainscot:saved", ({ detail: { ctx } }) => {
  if (!said.delete(ctx.request.body.get("action_key"))) return;
  // The next line may already have been begun.
  const text = ctx.request.body.get("text");
  if (line.value.startsWith(text)) line.setRangeText("", 0, text.length);
  error.textContent = "";
  key = newKey();
  showNewest();
});

// The switch belongs to the seat, which may be open in other tabs.
on("wainscot:updated", ({ detail }) => {
  if (!isBusy()) realDice.checked = detail.realDice;
});
