// Keeps the second half of a double tap off whatever the next page has in the same spot.

const BETWEEN_TAPS = 400;

let spot;

export function coverTheLastTap() {
  if (!spot) return;
  const cover = document.createElement("div");
  cover.className = "last-tap";
  Object.assign(cover.style, spot);
  document.body.append(cover);
  setTimeout(() => cover.remove(), BETWEEN_TAPS);
}

document.addEventListener("pointerdown", (event) => { spot = { left: `${event.clientX}px`, top: `${event.clientY}px` }; }, true);
document.addEventListener("keydown", () => { spot = null; }, true);
