// Narrowing the list of places by kind and by word, and keeping it so when it is redrawn.
import { on } from "../base/events.js";
import { fold } from "./folding.js";

const filter = document.getElementById("lore-filter");
const unmatched = document.getElementById("lore-unmatched");

function narrow() {
  const words = fold(filter.querySelector("[type=search]").value).split(/\s+/);
  const kind = filter.querySelector(":checked").value;
  const groups = [...document.querySelectorAll(".lore-group")];
  for (const group of groups) {
    for (const item of group.querySelectorAll("[data-words]")) {
      const text = fold(item.dataset.words);
      item.toggleAttribute("data-ui-filtered", !words.every((word) => text.includes(word)));
    }
    const isWanted = ["", group.dataset.kind].includes(kind);
    const hasMatch = group.querySelector("[data-words]:not([data-ui-filtered])");
    group.toggleAttribute("data-ui-filtered", !(isWanted && hasMatch));
  }
  unmatched.hidden = !groups.length || groups.some((group) => !group.matches("[data-ui-filtered]"));
}

filter.addEventListener("input", narrow);
on("htmx:after:settle", narrow);
