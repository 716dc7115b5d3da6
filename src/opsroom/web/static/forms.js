// What each kind of control does as it is filled in.

import { grids } from "./grids.js";
import { fillTheScreen } from "./hall.js";
import { picture } from "./pictures.js";
import { sheet } from "./sheet.js";

const all = (root, selector) => [...root.querySelectorAll(selector)];

function watch(root, refresh) {
  root.addEventListener("input", refresh);
  refresh();
}

function debrief(root) {
  const fateOf = (control) =>
    control.closest("[data-aircraft]")?.querySelector("[name$='.fate']:checked").value;

  watch(root, (event) => {
    for (const control of all(root, "[data-fates]")) {
      const { fates, after } = control.dataset;
      const fate = fateOf(control);
      const calledFor = !after || root.querySelector(`[data-flight] [name$='.${after}']:checked`);
      control.hidden = !calledFor || (fate !== undefined && !JSON.parse(fates).includes(fate));
    }
    const claims = event?.target.closest("[data-one-for]");
    if (claims && event.target.checked && JSON.parse(claims.dataset.oneFor).includes(fateOf(claims))) {
      for (const other of all(claims, ":checked")) other.checked = other === event.target;
    }
  });
}

function allocation(root) {
  const items = all(root, "[data-item]");
  const radios = (group) => all(root, "[type=radio]").filter((radio) => radio.value === group);
  const advised = Number(root.dataset.advisedMost) || Infinity;

  const warningsFor = (members) => [
    ...(members.length > advised ? [`more than the advised ${advised}`] : []),
    ...Object.entries(JSON.parse(root.dataset.stock))
      .filter(([kind, owned]) => members.filter((item) => item.dataset.kind === kind).length > owned)
      .map(([kind, owned]) => `the shelf has only ${owned} x ${kind}`),
  ];

  const refresh = () => {
    let offeredAnEmptyExtra = false;
    for (const share of all(root, "[data-group]")) {
      const { group, extra } = share.dataset;
      const members = items.filter((item) => item.querySelector(":checked").value === group);
      const names = members.map((item) => item.dataset.name);
      const warnings = group === "" ? [] : warningsFor(members);
      const emptyExtra = extra !== undefined && names.length === 0;
      share.hidden = emptyExtra || (group === "" && names.length === 0);
      share.classList.toggle("warning", warnings.length > 0);
      share.querySelector("dd").textContent =
        (names.join(", ") || "nobody") + warnings.map((each) => ` (${each})`).join("");
      for (const radio of radios(group)) radio.parentElement.hidden = emptyExtra && offeredAnEmptyExtra;
      offeredAnEmptyExtra ||= emptyExtra;
    }
  };
  watch(root, refresh);

  for (const button of all(root, "[data-preset]")) {
    button.addEventListener("click", () => {
      for (const radio of radios("")) radio.checked = true;
      for (const [group, ids] of Object.entries(JSON.parse(button.dataset.preset))) {
        for (const radio of radios(group)) {
          if (ids.includes(radio.closest("[data-item]").dataset.item)) radio.checked = true;
        }
      }
      root.querySelector("input").dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

function register(root) {
  const blank = root.lastElementChild.cloneNode(true);
  const prefix = (row) => `${root.dataset.register}.${row}.`;
  const blankPrefix = prefix(root.children.length - 1);

  root.addEventListener("input", ({ target }) => {
    if (!root.lastElementChild.contains(target)) return;
    const row = blank.cloneNode(true);
    for (const control of all(row, "[name]")) {
      control.name = control.name.replace(blankPrefix, prefix(root.children.length));
    }
    root.append(row);
  });
}

function purchase(root) {
  const budget = Number(root.dataset.purchase);
  const total = root.querySelector("output");
  const refresh = () => {
    const cost = all(root, "[data-price]").reduce((sum, box) => sum + box.value * box.dataset.price, 0);
    const balance = cost > budget ? `${cost - budget} too many` : `${budget - cost} left`;
    total.textContent = `${cost} of ${budget}: ${balance}`;
    total.classList.toggle("bad", cost > budget);
  };
  root.addEventListener("input", refresh);
  refresh();
}

function print(button) {
  button.addEventListener("click", () => window.print());
}

// A big squadron is set smaller, so that its sheet stays one page.
function paper(sheet) {
  sheet.classList.add("measured");
  // A form must stay large enough to write on, so a long one runs on to another page.
  const least = sheet.matches(".pencil") ? 0.7 : 0.45;
  for (let fit = 1; fit > least; fit -= 0.04) {
    sheet.style.setProperty("--fit", fit);
    if (sheet.scrollHeight <= sheet.clientHeight) break;
  }
  sheet.classList.remove("measured");
}

function checked(editor) {
  const verdict = editor.form.querySelector(".verdict");
  let timer;
  editor.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const house = editor.value;
      const reply = await fetch(editor.dataset.checked, { method: "POST", body: new URLSearchParams({ house }) });
      const text = await reply.text();
      if (house !== editor.value) return;
      verdict.textContent = text;
      verdict.className = `verdict ${reply.ok ? "good" : "bad"}`;
    }, 400);
  });
}

function progress(bar) {
  const timer = setInterval(async () => {
    if (!bar.isConnected) return clearInterval(timer);
    const done = await (await fetch(bar.dataset.progress)).json();
    if (done === null) return location.reload();
    bar.value = done;
    const figures = await (await fetch(bar.dataset.figures)).text();
    if (bar.isConnected) document.querySelector("#so-far").innerHTML = figures;
  }, 700);
}

const enhanced = new WeakSet();

export function enhance(page) {
  for (const [kind, setUp] of Object.entries({ allocation, checked, debrief, grids, picture, print, progress, purchase, register, sheet })) {
    for (const root of all(page, `[data-${kind}]`)) {
      if (!enhanced.has(root)) setUp(root);
      enhanced.add(root);
    }
  }
  // These fit what is on the page, which a live update changes.
  all(page, "[data-paper]").forEach(paper);
  all(page, "[data-hall]").forEach(fillTheScreen);
}
