// Help with a new card's form: who gets it, the usual numbers for its kind, and its drawing.
import { delegate, on } from "../base/events.js";

delegate("click", "[data-tick]", (button) => {
  const wanted = button.dataset.tick.split(" ");
  const boxes = [...button.parentNode.querySelectorAll("input")];
  const mice = boxes.filter((box) => wanted.includes(box.value));
  const ticked = !mice.every((box) => box.checked);
  for (const box of mice) box.checked = ticked;
});

delegate("change", "[data-usual] [name=kind]", (kind) => {
  const usual = JSON.parse(kind.closest("[data-usual]").dataset.usual)[kind.value] ?? {};
  for (const [name, value] of Object.entries(usual)) kind.form.elements[name].value = value;
});

on("htmx:after:settle", ({ target }) => {
  const chooser = target.querySelector?.(".drawing-chooser");
  const chosen = chooser?.querySelector(":checked")?.parentNode;
  if (chosen) requestAnimationFrame(() => (chooser.scrollTop = chosen.offsetTop - 40));
});
