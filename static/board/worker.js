// The service worker: the network first, and the board that offline.js kept when there is none.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "board";
const PATIENCE = 4000;
const BOARD = /^\/s\/[\w-]+\/$/;

/** @type {(request: Request) => string} */
const pathOf = ({ url }) => new URL(url).pathname;

// Null unless our server answered in time. A proxy's error page lacks the header.
/** @type {(fetched: Promise<Response>) => Promise<Response | null>} */
async function ours(fetched) {
  /** @type {Promise<undefined>} */
  const waited = new Promise((done) => setTimeout(done, PATIENCE));
  const response = await Promise.race([fetched.catch(/** @returns {null} */ () => null), waited]);
  const answered = response?.type === "opaqueredirect" || response?.headers.has("X-MejaPop");
  return answered && response.status < 500 ? response : null;
}

/** @type {(request: Request) => Promise<Response>} */
async function page(request) {
  const cache = await caches.open(CACHE);
  const board = (await cache.keys()).find((kept) => BOARD.test(pathOf(kept)));
  const home = pathOf(request) === "/";
  if (!board || !(home || pathOf(request) === pathOf(board))) return fetch(request);
  const answer = ours(fetch(request));
  // Erasing a table leads to the home page, and its board must not outlive it.
  const check = home ? ours(fetch(board.url, { method: "HEAD" })) : answer;
  const [response, checked] = await Promise.all([answer, check]);
  if (checked?.status === 404) {
    await caches.delete(CACHE);
    return response ?? fetch(request);
  }
  // The installed app starts at the home page.
  return (
    response ?? (home ? Response.redirect(board.url) : cache.match(board, { ignoreVary: true }))
  );
}

/** @type {(request: Request) => Promise<Response>} */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (path === "/" || BOARD.test(path)))
    event.respondWith(page(request));
  // Not the tile sprite: WebKit fetches it again on every use if a worker has answered for it.
  else if (/^\/static\/(entry\/.+|.+\.(js|css))$/.test(path)) event.respondWith(file(request));
});
