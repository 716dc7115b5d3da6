// Sends forms, and finds out what became of one whose connection was cut.

import { coverTheLastTap } from "./double_taps.js";
import { dropDraft } from "./drafts.js";
import { tell } from "./notices.js";
import { fetchWithin, parse, replacePage, settings } from "./page.js";

const SLOW = 1_500;
const RETRY = 1_500;
const PATIENCE = 10_000;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const underWay = new Map();
let lastTapped;

function submit(event) {
  const form = event.target;
  if (form.method !== "post" || "download" in form.dataset) return;
  event.preventDefault();
  // Safari does not say which button sent a form until 15.4.
  const button = lastTapped?.form === form ? lastTapped : null;
  if (underWay.has(form) || !isMeant(button)) return;
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  send(form, form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields));
}

// A button may want confirming always, or only where it would pass over what has been entered.
function isMeant(button) {
  const { confirm: always, drops } = button?.dataset ?? {};
  const forms = button?.form.matches("[data-question]") ? [button.form] : document.querySelectorAll("[data-question]");
  const question = always ?? ([...forms].some((form) => "touched" in form.dataset) && drops);
  return !question || confirm(question);
}

async function send(form, body) {
  const action = form.getAttribute("action");
  const ticket = `${settings().run}-${Math.random().toString(36).slice(2)}`;
  const { version } = settings();
  const line = new AbortController();
  const slow = setTimeout(tell, SLOW, form.dataset.slow ?? "sending");
  underWay.set(form, line);
  form.dataset.sending = "";
  tell();
  try {
    const headers = { Ticket: ticket, Prefer: "return=representation" };
    const reply = await fetch(action, { method: "POST", body, headers, signal: line.signal });
    const fresh = parse(await reply.text());
    const onwards = reply.redirected ? reply.url : reply.headers.get("Content-Location");
    if (onwards) moveOn(form, fresh, new URL(onwards, location.href).href);
    else stay(fresh, { action, body: String(body) });
  } catch {
    clearTimeout(slow);
    tell("cut");
    await findOut(form, ticket, version);
  } finally {
    clearTimeout(slow);
    underWay.delete(form);
    delete form.dataset.sending;
    coverTheLastTap();
  }
}

function moveOn(form, fresh, address) {
  // A question's draft stays, in case its answer is taken back.
  if (!("question" in form.dataset)) dropDraft(form);
  const isAStage = history.state?.stage;
  replacePage(fresh);
  history[isAStage || address === location.href ? "replaceState" : "pushState"](null, "", address);
}

// A refusal or a preview has no address of its own. A later stage of a form is sent for again.
function stay(fresh, post) {
  const stage = "stage" in fresh.body.dataset ? history.state?.stage ?? post : null;
  const isNew = stage && !history.state?.stage;
  replacePage(fresh);
  history[isNew ? "pushState" : "replaceState"]({ stage }, "", location.href);
}

async function findOut(form, ticket, version) {
  for (;; await pause(RETRY)) {
    try {
      const receipt = await fetchWithin(PATIENCE, `${settings().receipts}/${ticket}`);
      if (receipt.status === 403) return location.reload();
      const { outcome, address } = JSON.parse(receipt.text);
      if (outcome === "not saved") return tell("not saved");
      if (outcome === "under way") continue;
      const page = await fetchWithin(PATIENCE, address ?? location.href);
      const fresh = parse(page.text);
      if (outcome === "saved") {
        moveOn(form, fresh, page.url);
        return tell("saved");
      }
      // The server has been restarted. If nothing has changed, then nothing was saved.
      if (version && fresh.body.dataset.version === version) return tell("not saved");
      replacePage(fresh);
      return tell("restarted");
    } catch {
      tell("cut");
    }
  }
}

async function showThisEntry() {
  const { action, body } = history.state?.stage ?? {};
  try {
    const reply = await (action ? fetch(action, { method: "POST", body: new URLSearchParams(body) }) : fetch(location.href));
    replacePage(parse(await reply.text()));
  } catch {
    tell("offline");
  }
}

document.addEventListener("click", (event) => { lastTapped = event.target.closest("button"); }, true);
document.addEventListener("keydown", () => { lastTapped = null; }, true);
document.addEventListener("submit", submit);
document.addEventListener("connection-lost", () => underWay.forEach((line) => line.abort()));
addEventListener("popstate", showThisEntry);
if (history.state?.stage) showThisEntry();
