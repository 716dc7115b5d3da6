// The one page that stays open. It holds the worker that runs Opsroom, and a frame for its pages.

const HOME = new URL(".", location.href).pathname;
const ROOT = `${HOME}app`;
const SECONDS_FOR_A_PROMISE = 1;
const CANNOT_RUN = "This browser cannot run Opsroom. Try a recent Chrome, Edge, Firefox or Safari, in a window that is not private.";

const [starting, news, progress, frame] = ["#starting", "#news", "#progress", "iframe"].map((each) => document.querySelector(each));

// `done` is from 0 to 1, or null where there is no telling.
function say(text, done) {
  news.textContent = text;
  progress.hidden = done === undefined;
  if (done) progress.value = done;
  else progress.removeAttribute("value");
}

async function download() {
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data.downloaded && !navigator.serviceWorker.controller) say("Downloading Opsroom. After this it works offline.", data.downloaded);
  });
  navigator.serviceWorker.startMessages();
  const { installing, active } = (await navigator.serviceWorker.getRegistration(HOME).then(ours)) ?? (await navigator.serviceWorker.register("service-worker.js"));
  if (active) return;
  await new Promise((installed, failed) => {
    navigator.serviceWorker.ready.then(installed);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") failed(new Error("Opsroom could not be downloaded and stored. Check the connection and the room on this device, and reload."));
    });
  });
}

const ours = (registration) => (registration?.scope === location.origin + HOME ? registration : undefined);

// Two copies would each save over the other's work, so only the tab that holds the lock runs one.
function beTheOnlyTab() {
  const waiting = setTimeout(say, 500, "Opsroom is open in another tab or window. It will start here when that is closed.");
  return new Promise((granted) => navigator.locks.request(ROOT, () => new Promise(() => granted(clearTimeout(waiting)))));
}

// Firefox asks its user, who may never answer.
function askToBeKept() {
  const unanswered = new Promise((give) => setTimeout(give, SECONDS_FOR_A_PROMISE * 1000, false));
  return Promise.race([navigator.storage?.persist?.().catch(() => false), unanswered]);
}

function startOpsroom() {
  const worker = new Worker("worker.js", { type: "module" });
  askToBeKept().then((isKept) => worker.postMessage({ start: { root: ROOT, mayBeCleared: !isKept } }));
  navigator.serviceWorker.addEventListener("message", ({ data, ports }) => data.request && worker.postMessage(data, [...ports]));
  return new Promise((ready, failed) => {
    worker.onerror = () => failed(new Error(CANNOT_RUN));
    worker.onmessage = ({ data }) => {
      if (data.trouble) failed(new Error(`${CANNOT_RUN} (${data.trouble})`));
      else if (data.started < 1) say("Starting Opsroom.", data.started);
      else ready();
    };
  });
}

// The frame's address is kept after the "#" of this page's, so that reload and bookmarks work.
function showThePages() {
  const wanted = () => {
    const address = new URL(ROOT + location.hash.slice(1), location.href);
    return address.pathname.startsWith(`${ROOT}/`) ? address.href : `${ROOT}/`;
  };
  const follow = () => {
    history.replaceState(null, "", `#${frame.contentWindow.location.href.slice((location.origin + ROOT).length)}`);
    document.title = frame.contentDocument.title;
  };
  frame.addEventListener("load", () => {
    starting.remove();
    frame.hidden = false;
    follow();
    frame.contentDocument.addEventListener("page-shown", () => setTimeout(follow));
    frame.contentWindow.focus();
  });
  addEventListener("hashchange", () => frame.contentWindow.location.href !== wanted() && frame.contentWindow.location.replace(wanted()));
  frame.contentWindow.location.replace(wanted());
}

// The browser's own Print command prints this page, and would cut the frame off after one sheet.
function printThePageItself() {
  const [own, { styleSheets, body }] = [document.querySelector("link[href='shell.css']").sheet, frame.contentDocument];
  const styles = [...styleSheets].filter((each) => !each.media.length).map((each) => {
    const copy = new CSSStyleSheet();
    copy.replaceSync([...each.cssRules].map((rule) => rule.cssText).join(""));
    return copy;
  });
  const copy = [...body.children].map((each) => each.cloneNode(true));
  const show = (isPrinting) => {
    document.adoptedStyleSheets = isPrinting ? styles : [];
    document.body.className = isPrinting ? body.className : "";
    own.disabled = frame.hidden = isPrinting;
  };
  show(true);
  document.body.append(...copy);
  addEventListener("afterprint", () => {
    for (const each of copy) each.remove();
    show(false);
  }, { once: true });
}

async function begin() {
  if (!isSecureContext) throw new Error("Opsroom has to be opened from an address that begins with https.");
  if (!(navigator.serviceWorker && navigator.locks && window.indexedDB && window.WebAssembly)) throw new Error(CANNOT_RUN);
  say("Starting Opsroom.", null);
  await download();
  await beTheOnlyTab();
  say("Starting Opsroom.", null);
  await startOpsroom();
  showThePages();
  addEventListener("beforeprint", printThePageItself);
}

begin().catch((error) => say(error instanceof DOMException ? `${CANNOT_RUN} (${error.message})` : error.message));
// A page that is put by for Back must not keep the lock, or come back without it.
addEventListener("pageshow", (event) => event.persisted && location.reload());
