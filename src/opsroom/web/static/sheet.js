// A spreadsheet's preview follows each answer at once, and keeps the control under the thumb.

let place;

export function sheet(form) {
  form.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-decision]") || !form.querySelector("[data-start]")) return;
    const name = target.name.replace(/^typed-/, "");
    place = { name, top: target.getBoundingClientRect().top, left: target.closest(".scrolls")?.scrollLeft };
    form.querySelector("[data-preview]").click();
  });
  if (place) requestAnimationFrame(() => goBack(form));
}

function goBack(form) {
  const { name, top, left } = place, control = form.elements[name];
  place = undefined;
  if (!control) return;
  control.closest(".scrolls")?.scrollTo(left, 0);
  scrollBy(0, control.getBoundingClientRect().top - top);
  control.focus({ preventScroll: true });
}
