// Keeps this board on the phone, so that it reopens with no signal. Needs HTTPS or localhost.
import { refresh } from "../web/live/live.js";
import { $, $$ } from "../web/dom.js";
import { request } from "../web/requests.js";
import { show, shown } from "./board.js";

const CACHE = "board";
const PAGE = location.origin + location.pathname;
const SCORES = `${PAGE}scores`;

function files() {
  const tagged = $$("script[src], link[rel=stylesheet], link[rel=icon]").map(
    (tag) => new URL(tag.getAttribute("src") ?? tag.getAttribute("href"), PAGE).href,
  );
  const imported = performance.getEntriesByType("resource").map(({ name }) => name);
  return [...new Set([...tagged, ...imported])].filter((url) => url.includes("/static/"));
}

async function keepPage() {
  const { status, html, headers } = await request(PAGE, { timeout: 20000 });
  if (status !== 200) return;
  const cache = await caches.open(CACHE);
  const urls = files();
  await cache.addAll(urls);
  await cache.put(PAGE, new Response(html, { headers }));
  const others = (await cache.keys()).filter(({ url }) => ![PAGE, SCORES, ...urls].includes(url));
  await Promise.all(others.map((other) => cache.delete(other)));
}

// The stored page is as old as the visit; the stored scores are as new as the last save.
async function showStoredScores() {
  const version = shown().version;
  const stored = await (await caches.match(SCORES))?.text();
  if (stored && shown().version === version) show(stored);
  // Either may be from before a backup was restored.
  refresh();
}

const keep = () => keepPage().catch(() => {});
let gone = false;
if (navigator.serviceWorker.controller) showStoredScores();
document.addEventListener("board", async ({ detail: html }) => {
  (await caches.open(CACHE)).put(SCORES, new Response(html));
  if (gone) keep();
  gone = false;
});
document.addEventListener("sheets", keep);
document.addEventListener("gone", () => {
  gone = true;
  caches.delete(CACHE);
});
localStorage.removeItem("mejapop:scores"); // Where version 0.1 stored them.
navigator.serviceWorker.register($("meta[name=worker]").content).then(keep, () => {});
