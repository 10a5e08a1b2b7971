// The board follows by fetching only its scores, moves the totals that change, and keeps the screen awake.
import { follow, isStale } from "../web/live/live.js";
import { redraw } from "../web/live/redraw.js";
import { reload, toastNoSignal } from "../web/dialogs.js";
import { $, on, parseHtml } from "../web/dom.js";
import { request } from "../web/requests.js";

const SHEETS_RETRY = 3000;
const LEAP = "translateY(-12%) scale(1.25)";
const SINK = "translateY(18%) scale(0.85)";

let draws = 0;
/** @type {boolean} */
let unreachable;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let awake;
/** @type {Promise<unknown> | null} */
let htmxLoad;

/** What the scores on show are: their `version`, `round`, `signature` and so on. */
export const shown = () => $("#scores").dataset;
const totals = () => shown().totals.split(",").map(Number);

/**
 * @param {string} html The answer to a save, or to `scores`.
 * @param {boolean} [evenIfOlder]
 * @returns {boolean} Whether it held scores at all.
 */
export function show(html, evenIfOlder = false) {
  const fresh = $("#scores", parseHtml(html));
  if (!fresh) return false;
  if (evenIfOlder || Number(fresh.dataset.version) >= Number(shown().version)) {
    const before = totals();
    redraw($("#scores"), fresh);
    moveTotals(before);
    document.title = document.title.replace($("h1").textContent.trim(), () => shown().title);
    $("h1").textContent = shown().title;
    $("#stake").textContent = shown().stake;
    draws += 1;
    document.dispatchEvent(new CustomEvent("board", { detail: html }));
    renewSheets();
    stayAwake();
  }
  return true;
}

/** @param {number[]} before A total that has risen since then leaps, and one that has fallen sinks. */
function moveTotals(before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  totals().forEach((total, player) => {
    if (total === before[player]) return;
    const transform = ["none", total > before[player] ? LEAP : SINK, "none"];
    const figure = $(`.chair[data-player="${player}"] > b`);
    figure?.animate({ transform, offset: [0, 0.3], easing: "ease-out" }, 400);
  });
}

/** @type {() => Promise<import("../web/live/live.js").State>} */
async function update() {
  const before = draws;
  const { status, html } = await request($("#board").dataset.source);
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
on("click", ".top a, #board a, #sheets a", (_link, event) => {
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
