// Tap to choose, drag to pan, and pinch or turn the wheel to zoom.
import { choose, showPanel } from "./choosing.js";
import { chart, pan, zoom } from "./view.js";

const SLOP = 6;
const pointers = new Map();
let pressed;

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Where the fingers are between them, and how far apart. */
function grip() {
  const [one, other = one] = pointers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: distance(one, other) };
}

function release(event) {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  const tapped = event.type === "pointerup" && !chart.hasAttribute("data-dragging");
  chart.removeAttribute("data-dragging");
  if (tapped && pressed?.isConnected) choose(pressed);
}

chart.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  pressed = event.target.closest("[data-at]");
  pointers.set(event.pointerId, pointOf(event));
  chart.setPointerCapture(event.pointerId);
  if (pointers.size > 1) chart.toggleAttribute("data-dragging", true);
});

chart.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last || (!chart.hasAttribute("data-dragging") && distance(last, pointOf(event)) < SLOP)) return;
  chart.toggleAttribute("data-dragging", true);
  const before = grip();
  pointers.set(event.pointerId, pointOf(event));
  const after = grip();
  pan(after.x - before.x, after.y - before.y);
  if (before.span && after.span) zoom(after.span / before.span, after);
});

// Scrolling any sooner would put something else under the finger for its click.
chart.addEventListener("click", showPanel);
chart.addEventListener("pointerup", release);
chart.addEventListener("pointercancel", release);

chart.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), pointOf(event));
  },
  { passive: false },
);
