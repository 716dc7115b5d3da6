// Keeps a page up to date without touching a form that somebody is filling in.

import { isTelling, tell } from "./notices.js";
import { fetchWithin, parse, ready, settings } from "./page.js";
import { Idiomorph } from "./vendor/idiomorph-0.8.0.js";

const SILENCE = 15_000; // The server speaks every five seconds.
const RETRY = 2_000;
const HOLD = 1_200;

const all = (root, selector) => [...root.querySelectorAll(selector)];
let stream, timer, refreshing = Promise.resolve();

function listen() {
  hangUp();
  if (document.hidden || !settings().live) return;
  stream = new EventSource(settings().live);
  timer = setTimeout(lost, SILENCE);
  stream.onerror = lost;
  stream.onmessage = (event) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE);
    if (isTelling("offline")) tell();
    if (JSON.parse(event.data) !== settings().version) refresh();
  };
}

function hangUp() {
  stream?.close();
  clearTimeout(timer);
}

function lost() {
  hangUp();
  timer = setTimeout(listen, RETRY);
  refresh();
}

function refresh() {
  refreshing = refreshing.then(async () => {
    const { body } = document;
    const { status, text } = await fetchWithin(SILENCE, location.href);
    const fresh = parse(text);
    if (body !== document.body) return;
    if (status === 403 || status === 404) location.reload();
    else if (status === 200 && fresh.body.dataset.version !== settings().version) update(fresh);
  }).catch(() => {
    if (!isTelling("cut")) tell("offline");
    document.dispatchEvent(new Event("connection-lost"));
  });
}

function update(fresh) {
  const [page, next] = [document, fresh].map((each) => each.querySelector("#page"));
  const asked = () => all(page, "#asked form").filter((form) => !form.closest("details:not([open])")).map((form) => form.id).join();
  const before = asked();
  const hasOtherEyes = fresh.body.dataset.owner !== settings().owner;
  Object.assign(settings(), fresh.body.dataset);
  if (!hasOtherEyes) all(page, ":is(#asked, [data-table]) > form[data-touched]:not([data-sending])").forEach((form) => keepIfOvertaken(form, next));
  Idiomorph.morph(page, next, {
    callbacks: {
      // A form that arrives round a board which is here already begins as a bare element.
      beforeNodeMorphed: (old) => hasOtherEyes || !old.hasAttributes?.() || !old.matches?.("form[data-touched], #asked form, [role=search]"),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  if (before && asked() !== before) hold(page.querySelector("#asked"));
  ready();
  for (const part of ["nav", ".menu"]) document.querySelector(part)?.replaceWith(keptOpen(part, fresh));
  if (hasOtherEyes) listen();
}

function keptOpen(selector, fresh) {
  const part = fresh.querySelector(selector);
  if (document.querySelector(selector).open) part.open = true;
  return part;
}

// A half-entered answer to a question that has gone stays, so that it can be compared.
function keepIfOvertaken(form, next) {
  const isStillAsked = all(next, "#asked form").some((each) => each.dataset.draft === form.dataset.draft);
  if (isStillAsked) return;
  if (!form.querySelector(".overtaken")) form.prepend(document.querySelector("#overtaken").content.cloneNode(true));
  next.querySelector("#asked").prepend(form.cloneNode(true));
}

// A thumb that was on its way to the last question must not land on this one.
function hold(questions) {
  questions.classList.add("just-arrived");
  setTimeout(() => questions.classList.remove("just-arrived"), HOLD);
}

document.addEventListener("page-shown", listen);
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("pagehide", hangUp);
addEventListener("pageshow", (event) => event.persisted && location.reload());
