// Nobody can scroll the big screen, so its boards are set as large as will fit, and fill it.

// In hundredths of the screen's width. At 1920 pixels the least that reads across a room is 24.
const LARGEST = 2.5;
const READABLE = 1.25;
const SMALLEST = 0.8;
const STEP = 1 / 16;
const COLUMNS = [3, 2, 1];
const root = document.documentElement;

function fits(wall, scale, columns) {
  root.style.setProperty("--hall", scale);
  wall.style.setProperty("--columns", columns);
  const shown = [...wall.children].filter((board) => !board.hidden);
  const used = new Set(shown.map((board) => board.offsetLeft)).size;
  const spills = [wall, ...wall.querySelectorAll(".scrolls")].some(
    (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1,
  );
  return used === columns && !spills;
}

// The boards come most needed first. One that would make the rest too small to read is left out.
function fit(wall) {
  const boards = [...wall.children];
  const spare = boards.slice(Math.max(1, wall.dataset.hall));
  const isWide = getComputedStyle(wall).display === "flex";
  boards.forEach((board) => (board.hidden = isWide && spare.includes(board)));
  if (!isWide) return;
  for (const board of spare) {
    board.hidden = false;
    board.hidden = !COLUMNS.some((columns) => fits(wall, READABLE, columns));
  }
  for (let scale = LARGEST; scale > SMALLEST; scale -= STEP) {
    if (COLUMNS.some((columns) => fits(wall, scale, columns))) return;
  }
  fits(wall, SMALLEST, COLUMNS[0]);
}

export function fillTheScreen(wall) {
  window.onresize = () => fit(wall);
  fit(wall);
}
