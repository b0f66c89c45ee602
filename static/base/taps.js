// A double tap counts once. For a moment after a tap an unseen guard covers that spot, so a second
// tap reaches neither the same button nor whatever has taken its place. A tap anywhere else counts,
// and so does every tap on a `data-stepper`.
import { on } from "./events.js";
import { Shelf } from "./shelf.js";

// From one press to the next.
const DOUBLE_TAP_MS = 350;
// How far a second tap may stray: at least, and at most while it stays on the button.
const REACH = { mouse: [5, 12], finger: [16, 44] };
const BUTTONS = "a[href], button, summary";
const TAPPABLE = `${BUTTONS}, label, input, dialog, [data-card], [data-taker], [role=listbox]`;
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio])";

const guard = document.getElementById("tap-guard");
const shelf = new Shelf(sessionStorage, "tap", "");
const redrawing = new MutationObserver(cover);
let press, tap, timer;

const isAt = ({ left, right, top, bottom }, { x, y }) =>
  left <= x && x <= right && top <= y && y <= bottom;

function areaAround({ x, y, pointerType }, target) {
  const [least, most] = pointerType === "mouse" ? REACH.mouse : REACH.finger;
  const box = target.closest(BUTTONS)?.getBoundingClientRect() ?? new DOMRect(x, y);
  const reach = (distance) => Math.min(Math.max(distance, least), most);
  return {
    left: x - reach(x - box.left),
    right: x + reach(box.right - x),
    top: y - reach(y - box.top),
    bottom: y + reach(box.bottom - y),
  };
}

const under = ({ x, y }) => document.elementsFromPoint(x, y).find((it) => it !== guard);
const stepperIn = (element) => element?.closest("[data-stepper]")?.getAttribute("aria-label");
const isStepping = () => Boolean(tap.stepper) && stepperIn(under(tap)) === tap.stepper;

function cover() {
  if (isStepping()) return guard.hidePopover();
  // Outside an open dialog or menu the guard would be inert, and a tap on it would close them.
  const layers = document.querySelectorAll("dialog[open], [popover='']:popover-open");
  const host = [...layers].at(-1) ?? document.body;
  if (guard.parentNode !== host) host.append(guard);
  if (document.elementFromPoint(tap.x, tap.y) === guard) return;
  guard.hidePopover();
  guard.showPopover();
}

function raise(latest) {
  tap = latest;
  const { left, right, top, bottom } = tap.area;
  guard.style.cssText = `inset: ${top}px auto auto ${left}px; width: ${right - left}px; height: ${bottom - top}px`;
  clearTimeout(timer);
  timer = setTimeout(lower, tap.until - performance.now());
  redrawing.observe(document.body, { subtree: true, childList: true, attributes: true });
  cover();
}

function lower() {
  redrawing.disconnect();
  guard.hidePopover();
  document.body.append(guard);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// The events' own times decide, since a busy page's timers run late.
function pressed(event) {
  const { x, y, pointerType, target, timeStamp } = event;
  const isSecond = tap && timeStamp < tap.until && isAt(tap.area, event) && !isStepping();
  press = { x, y, pointerType, target, isSecond, until: timeStamp + DOUBLE_TAP_MS };
  if (!isSecond) return;
  event.stopImmediatePropagation();
  raise({ ...tap, until: press.until });
}

// A key or a script made any other click.
const isTap = (event) => press && event.detail && event.isTrusted;

function watch(target) {
  const { x, y, until } = press;
  if (target.closest(TAPPABLE) && !target.closest(FIELDS)) {
    raise({ x, y, until, area: areaAround(press, target), stepper: stepperIn(target) });
  }
  press = null;
}

// A tap outside a dialog closes it, unless it is a second tap, and never lands on the page too.
function dismissed(event) {
  const dismissal = press;
  if (dismissal?.isSecond) return event.preventDefault();
  if (dismissal?.target !== event.target) return;
  watch(dismissal.target);
  press = { ...dismissal, isSecond: true };
}

function filter(event) {
  if (!isTap(event)) return;
  if (press.isSecond) {
    swallow(event);
    press = null;
  } else if (press.target === guard) {
    // The guard has outstayed its time.
    const target = under(press);
    swallow(event);
    watch(target);
    target.dispatchEvent(new MouseEvent("click", event));
  }
}

addEventListener("pointerdown", pressed, { capture: true });
addEventListener("click", filter, { capture: true });
on("click", (event) => isTap(event) && watch(event.target), { capture: true });
// Nor does a second tap take the focus from a field.
on("mousedown", (event) => press?.isSecond && event.preventDefault());
on("cancel", dismissed, { capture: true });
on("toggle", ({ target }) => target !== guard && performance.now() < tap?.until && cover(), true);

// A held Enter is one press.
on("keydown", (event) => {
  press = null;
  const repeats = event.repeat && event.key === "Enter";
  if (repeats && !event.target.matches("textarea, [data-stepper]")) event.preventDefault();
});

// The first tap may have led to another page.
addEventListener("pagehide", () => {
  if (tap) shelf.put("last", { ...tap, until: Date.now() + tap.until - performance.now() });
});

function carryOn() {
  const last = shelf.take("last");
  if (last?.until > Date.now())
    raise({ ...last, until: performance.now() + last.until - Date.now() });
}

addEventListener("pageshow", carryOn);
carryOn();
