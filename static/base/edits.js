// A field that was filled in by hand is an edit even if it reads as it did when its form opened,
// since someone else may have changed it meanwhile. Only the page can tell, so it names them.
import { delegate, on } from "./events.js";

const touched = new WeakMap();

function touch({ form, name }) {
  if (!form?.elements.namedItem(`initial-${name}`)) return;
  touched.set(form, (touched.get(form) ?? new Set()).add(name));
}

// A box that is ticked and unticked again was not meant to change.
delegate("input", "[name]:not([type=checkbox])", touch);
// Choosing what is already chosen fires no input event.
delegate("click", "[type=radio]", touch);

on("htmx:config:request", ({ detail: { ctx } }) => {
  const names = touched.get(ctx.sourceElement.closest("form"));
  if (names) ctx.request.body.set("touched", [...names].join(" "));
});

on("wainscot:saved", ({ detail: { ctx } }) => touched.delete(ctx.sourceElement));
