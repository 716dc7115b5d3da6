// Keeps a page up to date without touching a form that somebody is filling in.

import { enhance } from "./forms.js";

const SILENCE = 15_000; // The server speaks every five seconds.
const RETRY = 2_000;
const HOLD = 1_200;
const PROBE = 4_000;

const { live, address = location.href } = document.body.dataset;
const offline = document.querySelector("#offline");
const all = (root, selector) => [...root.querySelectorAll(selector)];
let { version } = document.body.dataset;
let stream, timer, leaving, refreshing = Promise.resolve();

function listen() {
  hangUp();
  if (document.hidden) return;
  stream = new EventSource(live);
  timer = setTimeout(lost, SILENCE);
  stream.onerror = lost;
  stream.onmessage = (event) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE);
    offline.hidden = true;
    if (JSON.parse(event.data) !== version) refresh();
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
    const response = await fetch(address, { signal: AbortSignal.timeout(SILENCE) });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (leaving) return;
    if (response.status === 403) location.replace(address);
    else if (response.ok && fresh.body.dataset.version !== version) show(fresh);
  }).catch(() => { offline.hidden = Boolean(leaving); });
}

function show(fresh) {
  version = fresh.body.dataset.version;
  const [page, next] = [document, fresh].map((each) => each.querySelector("#page"));
  for (const open of all(page, "details[id][open]")) fresh.getElementById(open.id)?.setAttribute("open", "");
  const kept = new Map();
  for (const form of all(page, "form")) {
    const twin = twinOf(form, next);
    if (twin) kept.set(form, twin);
  }
  const asked = () => all(page, "#asked form").map((form) => form.getAttribute("action")).join();
  const before = asked();
  graft(page, next, kept);
  if (before && asked() !== before) hold(page.querySelector("#asked"));
  enhance(page);
  for (const part of ["nav", ".menu summary"]) document.querySelector(part)?.replaceWith(fresh.querySelector(part));
}

// A thumb that was on its way to the last question must not land on this one.
function hold(questions) {
  questions.classList.add("just-arrived");
  setTimeout(() => questions.classList.remove("just-arrived"), HOLD);
}

// The form in the new page whose place this one takes. A question's address covers its content.
function twinOf(form, next) {
  const action = form.getAttribute("action");
  const touched = "touched" in form.dataset;
  const twin = all(next, "form").find((each) => each.getAttribute("action") === action);
  if (twin) return touched || form.matches("#asked form") ? twin : null;
  if (!touched || !form.matches("#asked > form")) return null;
  if (!form.querySelector(".overtaken")) form.prepend(document.querySelector("#overtaken").content.cloneNode(true));
  const place = document.createElement("form");
  next.querySelector("#asked").prepend(place);
  return place;
}

// Kept forms are never moved, since that would shut a phone's keyboard.
function graft(old, next, kept) {
  if (kept.has(old)) return;
  const holding = (parent, node) => [...parent.children].find((child) => child.contains(node));
  const stays = new Map();
  for (const [form, twin] of kept) {
    if (old.contains(form) && next.contains(twin)) stays.set(holding(next, twin), holding(old, form));
  }
  for (const child of [...old.childNodes]) if (![...stays.values()].includes(child)) child.remove();
  let last;
  for (const child of [...next.childNodes]) {
    if (stays.has(child)) graft(stays.get(child), child, kept);
    else if (last) last.after(child);
    else old.prepend(child);
    last = stays.get(child) ?? child;
  }
}

// A post that fails would leave the browser's error page in place of the form, so ask first.
async function send(event) {
  if (leaving) return;
  event.preventDefault();
  try {
    await fetch("/static/roundel.svg", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE) });
  } catch {
    offline.hidden = false;
    return;
  }
  if (leaving) return;
  leaving = true;
  event.target.requestSubmit(event.submitter);
}

enhance(document);
document.addEventListener("input", (event) => event.target.form?.setAttribute("data-touched", ""));
if (live) {
  document.addEventListener("submit", send);
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  listen();
}
