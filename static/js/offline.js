// Keeps this board on the phone, so that it reopens with no signal. Needs HTTPS or localhost.
"use strict";

if (navigator.serviceWorker) {
  const SCORES = "mejapop:scores";
  const session = $("#board").dataset.session;

  const keepPage = async () => {
    const tagged = $$("script[src], link[rel=stylesheet], link[rel=icon]").map((tag) => tag.src || tag.href);
    const imported = performance.getEntriesByType("resource").map(({ name }) => name);
    const files = [...tagged, ...imported].filter((url) => url.includes("/static/"));
    const urls = [...new Set([location.origin + location.pathname, ...files])];
    const cache = await caches.open("board");
    await cache.addAll(urls);
    const others = (await cache.keys()).filter(({ url }) => !urls.includes(url));
    await Promise.all(others.map((request) => cache.delete(request)));
  };
  const keep = () => keepPage().catch(() => {});

  // The kept page is as old as the visit; the kept scores are as new as the last save.
  const kept = JSON.parse(localStorage.getItem(SCORES));
  const version = () => Number(live.shown().version);
  if (kept?.session === session && kept.version > version()) live.show(kept.html);
  document.addEventListener("board", ({ detail: html }) => {
    localStorage.setItem(SCORES, JSON.stringify({ session, html, version: version() }));
  });
  document.addEventListener("sheets", keep);
  document.addEventListener("gone", () => {
    localStorage.removeItem(SCORES);
    caches.delete("board");
  });
  navigator.serviceWorker.register(document.currentScript.dataset.worker).then(keep, () => {});
}
