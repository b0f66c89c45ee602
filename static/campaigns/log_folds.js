// A run of like entries, such as one player's moves, shows only its last until it is unfolded.
const unfolded = new Set();

export function fold(log) {
  log.querySelectorAll("[data-unfold]").forEach((button) => button.remove());
  let run = [];
  for (const entry of log.querySelectorAll("[data-entry]")) {
    const next = entry.nextElementSibling;
    run.push(entry);
    if (entry.dataset.fold && entry.dataset.fold === next?.dataset.fold) continue;
    const folded = unfolded.has(run[0].id) ? [] : run.slice(0, -1);
    for (const each of run) each.hidden = folded.includes(each);
    if (folded.length) entry.prepend(unfoldButton(log, folded));
    run = [];
  }
}

export function unfold(log, button) {
  unfolded.add(button.dataset.unfold);
  fold(log);
}

function unfoldButton(log, folded) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "link" });
  button.dataset.unfold = folded[0].id;
  button.textContent = `${log.dataset.moreMoves} ${folded.length}`;
  return button;
}
