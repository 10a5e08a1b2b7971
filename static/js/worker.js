// The service worker: the network first, and the board that offline.js kept when there is none.
"use strict";

const PATIENCE = 4000;

async function page(request) {
  const cache = await caches.open("board");
  const { pathname } = new URL(request.url);
  const board = (await cache.keys()).find(({ url }) => new URL(url).pathname.startsWith("/s/"));
  const standsIn = board && ["/", new URL(board.url).pathname].includes(pathname);
  const fetched = fetch(request);
  if (!standsIn) return fetched;
  const waited = new Promise((done) => setTimeout(done, PATIENCE));
  const response = await Promise.race([fetched.catch(() => null), waited]);
  if (response && response.status < 500) return response;
  // The installed app starts at the home page.
  return pathname === "/" ? Response.redirect(board.url) : cache.match(board, { ignoreVary: true });
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && /^\/(s\/[\w-]+\/)?$/.test(pathname)) event.respondWith(page(request));
  else if (pathname.startsWith("/static/")) event.respondWith(file(request));
});
