// A greeting urges one thing, and leaves once the page shows that it has been done.
import { on } from "../base/events.js";

on("htmx:after:settle", () => {
  for (const greeting of document.querySelectorAll("[data-until]")) {
    if (document.querySelector(greeting.dataset.until)) greeting.remove();
  }
});
