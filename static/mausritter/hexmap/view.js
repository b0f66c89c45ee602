// Which part of the map is in sight. The sheet that moves lies outside the live region.
export const chart = document.getElementById("chart");
const sheet = document.getElementById("chart-sheet");

const FURTHEST = 0.08;
const NEAREST = 3;
// Below this, labels are too small to read. A first look is no further off, and not too near.
const LEGIBLE = 0.6;
const COMFORTABLE = 1.3;
const MARGIN = 44;

// The point of the map that is in the middle of the frame.
const view = { x: 0, y: 0, scale: 1 };

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const extent = () => document.getElementById("land").viewBox.baseVal;

export function centreOf(hex) {
  const { e: x, f: y } = hex.transform.baseVal.getItem(0).matrix;
  return { x, y };
}

function show(change) {
  const { x, y, width, height } = extent();
  Object.assign(view, change);
  view.x = clamp(view.x, x, x + width);
  view.y = clamp(view.y, y, y + height);
  sheet.style.transform = `scale(${view.scale}) translate(${-view.x}px, ${-view.y}px)`;
  chart.toggleAttribute("data-far", view.scale < LEGIBLE);
}

export function pan(right, down) {
  show({ x: view.x - right / view.scale, y: view.y - down / view.scale });
}

/** What lies under `about`, a point on the screen, stays under it. */
export function zoom(factor, about) {
  const scale = clamp(view.scale * factor, FURTHEST, NEAREST);
  const frame = chart.getBoundingClientRect();
  const drift = about ? 1 / view.scale - 1 / scale : 0;
  const right = (about?.x ?? 0) - frame.x - frame.width / 2;
  const down = (about?.y ?? 0) - frame.y - frame.height / 2;
  show({ scale, x: view.x + right * drift, y: view.y + down * drift });
}

export function showWhole() {
  const { x, y, width, height } = extent();
  const fits = Math.min(chart.clientWidth / (width - 2 * MARGIN), chart.clientHeight / (height - 2 * MARGIN));
  show({ x: x + width / 2, y: y + height / 2, scale: clamp(fits, FURTHEST, COMFORTABLE) });
}

export function centreOn(hex) {
  show({ ...centreOf(hex), scale: view.scale < LEGIBLE ? 1 : view.scale });
}

/** The whole map if it can be read at that size, and otherwise the land round this hex. */
export function firstLook(hex) {
  showWhole();
  if (view.scale < LEGIBLE) centreOn(hex);
}

export function bringIntoSight(hex) {
  const { x, y } = centreOf(hex);
  const across = chart.clientWidth / 2 / view.scale - MARGIN;
  const down = chart.clientHeight / 2 / view.scale - MARGIN;
  show({ x: clamp(view.x, x - across, x + across), y: clamp(view.y, y - down, y + down) });
}
