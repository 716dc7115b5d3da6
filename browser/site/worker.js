// Runs Opsroom in Python, away from the page, and stores what a request has changed before replying.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { Store } from "./store.js";

const FOLDER = "/campaigns";

const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

async function start({ root, mayBeCleared }) {
  const [python, unpacked, imported] = await Promise.all([loadPyodide(), bytesOf("unpacked.zip"), bytesOf("imported.zip")]);
  postMessage({ started: 0.3 });
  python.unpackArchive(unpacked, "zip", { extractDir: "/packages" });
  python.FS.writeFile("/imported.zip", imported);
  python.runPython("import sys; sys.path[:0] = ['/packages', '/imported.zip']");
  const store = await Store.open(root, python.FS, FOLDER);
  postMessage({ started: 0.4 });
  const { Edition } = python.pyimport("opsroom.browser.edition");
  postMessage({ started: 0.8 });
  return { python, store, edition: Edition(FOLDER, root, mayBeCleared) };
}

function plain(reply) {
  const [status, headers, body] = reply.toJs();
  reply.destroy();
  return { status, headers, body };
}

async function replyTo({ method, address, headers, body }, { python, store, edition }) {
  const content = python.toPy(new Uint8Array(body));
  const reply = plain(await edition.reply_to(method, address, headers, content));
  content.destroy();
  try {
    await store.save().catch(() => store.discard(edition.backups).then(() => store.save()));
  } catch (error) {
    await store.load();
    // Reading, and downloading a campaign, must go on working where nothing can be stored.
    if (acknowledgesAChange(method, reply)) return plain(edition.not_stored(error?.name ?? "no cause given"));
  }
  return reply;
}

// Every form that changes something answers with an address to go on to.
const acknowledgesAChange = (method, { headers }) =>
  method === "POST" && ["Location", "Content-Location"].some((name) => new Headers(headers).has(name));

let begin;
const running = new Promise((given) => (begin = given)).then(start);
running.then(() => postMessage({ started: 1 }), (error) => {
  console.error(error);
  postMessage({ trouble: error.type ?? String(error) });
});

// Requests take turns, so that no reply shows what has not yet been stored.
let queue = running;
onmessage = ({ data, ports: [port] }) => {
  if (data.start) return begin(data.start);
  queue = queue.then(async () => port.postMessage(await replyTo(data.request, await running))).catch((error) => {
    port.postMessage({ status: 500, headers: [], body: `Opsroom has stopped. Reload this page to carry on. (${error})` });
  });
};
