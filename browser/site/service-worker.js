// Keeps one build's files for use offline, and hands each request for a page to the open tab.
// The build puts BUILD and FILES above this. A new build takes over once every tab has closed.

const HOME = new URL(".", location.href).pathname;
const ROOT = `${HOME}app`;
const CACHE = `opsroom ${HOME} ${BUILD}`;
// Not every host knows what these are, and a browser runs neither under another type.
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

const tabs = async () => (await clients.matchAll({ includeUncontrolled: true })).filter((each) => each.frameType !== "nested");

async function install() {
  const cache = await caches.open(CACHE);
  const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let fetched = 0;
  await Promise.all(Object.entries(FILES).map(async ([name, { size, sha256 }]) => {
    // The digest keeps out a file of another build. Some hosts add their own lines to a page.
    const reply = await fetch(name, { cache: "no-cache", integrity: name.endsWith(".html") ? "" : `sha256-${sha256}` });
    if (!reply.ok) throw new Error(`${name} is missing.`);
    const type = TYPES[name.split(".").pop()] ?? reply.headers.get("Content-Type");
    await cache.put(name, new Response(await reply.blob(), { headers: { "Content-Type": type } }));
    fetched += size;
    for (const tab of await tabs()) tab.postMessage({ downloaded: fetched / total });
  }));
}

async function activate() {
  const older = (await caches.keys()).filter((each) => each.startsWith(`opsroom ${HOME} `) && each !== CACHE);
  await Promise.all([...older.map((each) => caches.delete(each)), clients.claim()]);
}

// Every tab is asked, and the one that is running Opsroom answers.
async function fromOpsroom(request) {
  const { pathname, search } = new URL(request.url);
  const asked = { method: request.method, address: pathname + search, headers: [...request.headers], body: await request.arrayBuffer() };
  const { status, headers, body } = await Promise.any((await tabs()).map((tab) => new Promise((answered) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answered(data);
    tab.postMessage({ request: asked }, [port2]);
  })));
  const onwards = new Headers(headers).get("Location");
  return onwards ? Response.redirect(new URL(onwards, request.url), status) : new Response(body, { status, headers });
}

function replyTo(request) {
  const { origin, pathname, search } = new URL(request.url);
  const name = pathname.slice(HOME.length) || "index.html";
  if (origin !== location.origin || !pathname.startsWith(HOME)) return undefined;
  if (name in FILES) return caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(request));
  if (!pathname.startsWith(`${ROOT}/`)) return undefined;
  // A link that is opened in a tab of its own needs the shell around it.
  if (request.destination === "document") return Response.redirect(`${origin}${HOME}#${pathname.slice(ROOT.length)}${search}`, 303);
  // There is no key to ask for, so another site's frame or form must get no answer at all.
  const isOurs = request.method === "GET" || request.referrer.startsWith(origin + HOME);
  return isOurs ? fromOpsroom(request) : Response.error();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const reply = replyTo(event.request);
  if (reply) event.respondWith(reply);
});
