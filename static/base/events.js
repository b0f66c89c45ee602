export function on(name, handler, options) {
  document.addEventListener(name, handler, options);
}

/** Handle an event from any element that matches, now or later. */
export function delegate(name, selector, handler) {
  on(name, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

export function emit(name, detail = {}) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}
