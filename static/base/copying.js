import { delegate } from "./events.js";

delegate("click", "[data-select]", (field) => field.select());

delegate("click", "[data-copy]", async (button) => {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard API. If this fails too, the link is at least selected.
    if (!document.execCommand("copy")) return;
  }
  button.focus();
  const label = button.querySelector("span");
  button.dataset.label ??= label.textContent;
  label.textContent = button.dataset.copied;
  setTimeout(() => (label.textContent = button.dataset.label), 2000);
});
