// A debrief takes many taps, so they outlast a reload, a look at another page, and an undo.

// A browser that blocks cookies throws at the mere mention of its storage.
const storage = (() => { try { return sessionStorage; } catch { return {}; } })();

export function keepADraft(form) {
  // A question's address covers its content, so a draft cannot land on a changed one.
  const key = new URL(form.action).pathname;
  const controls = [...form.querySelectorAll("input:not([type=hidden]), select")];
  const stateOf = ({ value, checked }) => JSON.stringify({ value, checked });

  if (storage[key] && !("touched" in form.dataset)) {
    JSON.parse(storage[key]).forEach((state, place) => {
      const control = controls[place];
      if (stateOf(control) === state) return;
      Object.assign(control, JSON.parse(state));
      control.closest("details")?.setAttribute("open", "");
      form.dataset.touched = "";
    });
  }
  form.addEventListener("change", () => { storage[key] = JSON.stringify(controls.map(stateOf)); });
}
