// The table editor: rows that can be cleared, blocks that can be pasted, and odds as one types.

const PAUSE = 250;

const all = (root, selector) => [...root.querySelectorAll(selector)];
const cellsOf = (row) => all(row, "input, select, textarea");

function enter(cell, text) {
  const option = [...(cell.options ?? [])].find((each) => each.value.toLowerCase() === text.toLowerCase());
  // A word that is not on offer is kept, for the server to name when it refuses it.
  if (cell.options && !option) cell.add(new Option(text, text));
  cell.value = option?.value ?? text;
  cell.dispatchEvent(new Event("input", { bubbles: true }));
}

function pasteBlock(event) {
  const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
  let row = event.target.closest("[data-row]");
  if (!row || !(text.includes("\t") || (text.includes("\n") && !event.target.matches("textarea")))) return;
  event.preventDefault();
  const first = cellsOf(row).indexOf(event.target);
  const box = event.currentTarget.elements.pasted;
  // In a grid that is still empty, the block may have headings, which the server knows how to read.
  if (box && !all(event.currentTarget, "[data-row]").flatMap(cellsOf).some((cell) => cell.value)) {
    box.value = text;
    return box.closest("details").querySelector("button").click();
  }
  for (const line of text.split(/\r?\n/)) {
    const cells = row ? cellsOf(row).slice(first) : [];
    line.split("\t").forEach((each, place) => cells[place] && enter(cells[place], each.trim()));
    row = row?.nextElementSibling;
  }
}

async function showMarks(form) {
  const body = () => String(new URLSearchParams(new FormData(form)));
  const sent = body();
  const reply = await fetch(form.dataset.grids, { method: "POST", body: new URLSearchParams(sent) });
  const marks = await reply.json();
  if (sent !== body()) return;
  for (const grid of all(form, "[data-grid]")) {
    all(grid, "[data-mark]").forEach((place, number) => {
      const [text, isAFault] = marks[grid.dataset.grid][number];
      place.textContent = text;
      place.classList.toggle("bad", isAFault);
    });
  }
}

export function grids(form) {
  let timer;
  form.addEventListener("paste", pasteBlock);
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-clear]")) cellsOf(target.closest("[data-row]")).forEach((cell) => cell.value && enter(cell, ""));
  });
  form.addEventListener("input", () => {
    clearTimeout(timer);
    // Without a connection the marks stay as they were, and saving says that it is cut.
    if (form.dataset.grids) timer = setTimeout(() => showMarks(form).catch(() => {}), PAUSE);
  });
}
