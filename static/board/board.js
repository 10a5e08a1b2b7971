// The board follows by fetching only its scores, and keeps the screen awake.
import { follow, isStale } from "../web/live/live.js";
import { redraw } from "../web/live/redraw.js";
import { reload, toastNoSignal } from "../web/dialogs.js";
import { $, on, parseHtml } from "../web/dom.js";
import { request } from "../web/requests.js";

const SHEETS_RETRY = 3000;

let draws = 0;
/** @type {boolean} */
let unreachable;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let awake;
/** @type {Promise<unknown> | null} */
let htmxLoad;

/** What the scores on show are: their `version`, `round`, `signature` and so on. */
export const shown = () => $("#scores").dataset;

/**
 * @param {string} html The answer to a save, or to `scores`.
 * @param {boolean} [evenIfOlder]
 * @returns {boolean} Whether it held scores at all.
 */
export function show(html, evenIfOlder = false) {
  const fresh = $("#scores", parseHtml(html));
  if (!fresh) return false;
  if (evenIfOlder || Number(fresh.dataset.version) >= Number(shown().version)) {
    redraw($("#scores"), fresh);
    document.title = document.title.replace($("h1").textContent, () => shown().title);
    $("h1").textContent = shown().title;
    $("#stake").textContent = shown().stake;
    draws += 1;
    document.dispatchEvent(new CustomEvent("board", { detail: html }));
    renewSheets();
    stayAwake();
  }
  return true;
}

/** @type {() => Promise<import("../web/live/live.js").State>} */
async function update() {
  const before = draws;
  const { status, html } = await request("scores");
  unreachable = !status;
  // A restored backup is older than what is shown, and still the truth.
  const state =
    status === 404
      ? "gone"
      : status === 200 && show(html, draws === before)
        ? "current"
        : undefined;
  if (state) $("#gone").hidden = !document.body.classList.toggle("gone", state === "gone");
  return state;
}

// After a change of seats, names, language or role. Never under someone's fingers.
async function renewSheets() {
  const due = () => $("#sheets").dataset.signature !== shown().signature && !$("dialog[open]");
  if (!due()) return;
  if (!$("#sheets dialog")) {
    if ($("[data-opens=more]")) reload();
    return;
  }
  const page = await request(location.pathname);
  const sheets = page.html && $("#sheets", parseHtml(page.html));
  if (!sheets || !due()) return;
  $("#sheets").replaceWith(sheets);
  window.htmx?.process(sheets);
  document.dispatchEvent(new Event("sheets"));
}

// WebKit grants the first lock only after a tap, and every browser takes it back from a hidden page.
async function stayAwake() {
  const lock = (await awake) || undefined;
  const held = lock && !lock.released;
  if ("ended" in shown()) lock?.release();
  else if (!held && !document.hidden) awake = navigator.wakeLock?.request("screen").catch(() => {});
}

function loadHtmx() {
  const script = Object.assign(document.createElement("script"), {
    src: $("meta[name=htmx-source]").content,
  });
  // It sets itself up only in a document that has finished loading.
  if (document.readyState === "complete") document.head.append(script);
  else addEventListener("load", () => document.head.append(script));
  return new Promise((done) => (script.onload = script.onerror = done));
}

// htmx would be a third of the board's weight, and only Share and the pickers use it.
on("click", "[hx-get]", async (control) => {
  if (window.htmx || htmxLoad) return;
  control.classList.add("htmx-request");
  await (htmxLoad = loadHtmx());
  control.classList.remove("htmx-request");
  htmxLoad = null;
  if (window.htmx) control.click();
  else toastNoSignal();
});

// On plain HTTP, a board that is left with no signal cannot be opened again.
on("click", "#board a, #sheets a", (_link, event) => {
  if (!unreachable || !isStale()) return;
  event.preventDefault();
  toastNoSignal();
});
document.addEventListener("close", renewSheets, true);
setInterval(() => document.hidden || renewSheets(), SHEETS_RETRY);
document.addEventListener("click", stayAwake);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
follow({ update, version: () => shown().version });
