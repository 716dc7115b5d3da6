// Whatever is half entered in any form is kept in this browser, under its campaign and its seat.
//
// A draft holds only the controls that were changed, so the rest follow the campaign as it moves.

const PREFIX = "draft:";
const DAYS_KEPT = 60;
const DAY = 24 * 60 * 60 * 1000;
const ENTERED = "input:not([type=hidden]):not([type=file]), select, textarea";

const isTicked = (control) => control.type === "checkbox" || control.type === "radio";
const controlsOf = (form) => [...form.querySelectorAll(ENTERED)];
const watched = new WeakMap();

// A browser may refuse its storage, or have filled it. The form then works without a draft.
function quietly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (key) => quietly(() => JSON.parse(localStorage.getItem(key)).values) ?? {};
const write = (key, values) => quietly(() => localStorage.setItem(key, JSON.stringify({ values, saved: Date.now() })));

// The name leaves out the campaign's address, which a new link or a new name changes.
function keyOf(form) {
  const { owner, home } = document.body.dataset;
  const action = new URL(form.getAttribute("action"), location.href).pathname;
  return `${PREFIX}${form.dataset.owner ?? owner}/${form.dataset.draft ?? action.replace(home, "")}`;
}

function valuesOf(form) {
  const values = {};
  for (const control of controlsOf(form)) {
    values[control.name] ??= [];
    if (!isTicked(control) || control.checked) values[control.name].push(control.value);
  }
  return values;
}

function save(form) {
  const { key, seen } = watched.get(form);
  const now = valuesOf(form);
  const changed = Object.entries(now).filter(([name, values]) => name in seen && String(values) !== String(seen[name]));
  watched.set(form, { key, seen: now });
  if (!changed.length) return;
  write(key, { ...read(key), ...Object.fromEntries(changed) });
  form.dataset.touched = "";
}

// Filling in a row may add the next, so this goes round until no more controls appear.
function restore(form, draft) {
  let waiting = Object.entries(draft), isChanged = false;
  for (let before; waiting.length !== before;) {
    before = waiting.length;
    waiting = waiting.filter(([name, values]) => {
      const controls = controlsOf(form).filter((control) => control.name === name);
      isChanged = enter(controls, values) || isChanged;
      return !controls.length;
    });
  }
  return isChanged;
}

function enter(controls, values) {
  const [first] = controls;
  const choices = first?.type === "radio" ? controls : first?.options;
  if (choices && ![...choices].some((each) => values.includes(each.value))) return false;
  const wanted = (control) => (isTicked(control) ? { checked: values.includes(control.value) } : { value: values[0] });
  const differing = controls.filter((control) => Object.entries(wanted(control)).some(([part, value]) => control[part] !== value));
  for (const control of differing) Object.assign(control, wanted(control));
  for (const control of differing) {
    for (let drawer = control; (drawer = drawer.parentElement?.closest("details"));) drawer.open = true;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return differing.length > 0;
}

function offerToClear(form) {
  const offer = document.querySelector("#restored").content.firstElementChild.cloneNode(true);
  offer.querySelector("button").addEventListener("click", () => {
    dropDraft(form);
    location.reload();
  });
  form.prepend(offer);
}

export function keepDrafts(root) {
  for (const form of [...root.querySelectorAll("form[method=post]")].filter((each) => !watched.has(each))) {
    const key = keyOf(form);
    // The server may have filled a control in from a file, and that counts as entered.
    for (const { name, value } of form.querySelectorAll("[data-entered]")) write(key, { ...read(key), [name]: [value] });
    if (restore(form, read(key))) {
      form.dataset.touched = "";
      offerToClear(form);
    }
    watched.set(form, { key, seen: valuesOf(form) });
  }
}

// The stages of one form have names that differ only after a "#", and their drafts go together.
export function dropDraft(form) {
  const stem = (key) => key.split("#")[0];
  const ofThisForm = (key) => stem(key) === stem(watched.get(form).key);
  quietly(() => Object.keys(localStorage).filter(ofThisForm).forEach((key) => localStorage.removeItem(key)));
}

function dropOldDrafts() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    if (JSON.parse(localStorage.getItem(key)).saved < Date.now() - DAYS_KEPT * DAY) localStorage.removeItem(key);
  }
}

for (const kind of ["input", "change"]) {
  document.addEventListener(kind, ({ target: { form } }) => watched.has(form) && save(form));
}
document.addEventListener("click", ({ target }) => target.matches("[data-cancel]") && dropDraft(target.closest("form")));
quietly(dropOldDrafts);
