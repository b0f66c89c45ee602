// Turning a page over to write on it, and keeping a search as fresh as the list.
import { delegate, on } from "../base/events.js";

const search = document.getElementById("journal-search");

function searchAgain() {
  if (search?.value) search.dispatchEvent(new Event("stale"));
}

function focusEditor() {
  document.querySelector("[data-ui-editing] textarea")?.focus();
}

delegate("click", "[data-edit]", (button) => {
  button.closest(".journal-page").toggleAttribute("data-ui-editing");
  focusEditor();
});
on("wainscot:updated", searchAgain);
focusEditor();
