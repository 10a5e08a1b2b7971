// Sheets, and the toast above them. Each open sheet has a history entry, so that Back closes it.
import { $, $$, on } from "./dom.js";

const TOAST_MS = 4000;
const toastBox = $("#toast");

/** @type {HTMLDialogElement[]} */
let opened = [];
let entries = history.state?.dialogs ?? 0;
/** @type {boolean} */
let rewinding;
/** @type {string} */
let address;
/** @type {number} */
let toastTimer;
/** @type {(() => void) | null} */
let leave;

const stack = () => (opened = opened.filter((dialog) => dialog.open && dialog.isConnected));

/** The top sheet, or else the body. Nothing outside it can be tapped or drawn above it. */
export const topLayer = () => stack().at(-1) ?? document.body;

/**
 * Sends the dialog an `opening` event whose `detail` is the opener, and shows it.
 * @param {HTMLDialogElement} dialog
 * @param {unknown} [opener]
 */
export function openDialog(dialog, opener) {
  dialog.dispatchEvent(new CustomEvent("opening", { bubbles: true, detail: opener }));
  if (dialog.open) return;
  stack().push(dialog);
  dialog.showModal();
  // A history entry takes a tenth of the tap's time, and can wait until the sheet is drawn.
  setTimeout(matchHistory);
}

/**
 * Use this for `location.assign` and `location.replace`, which a closing sheet would cancel.
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function navigate(url, { replace } = {}) {
  leave = () => (replace ? location.replace(url) : location.assign(url));
  closeAbove(0);
}

/** Loads the page again, by GET and with no sheet open. */
export const reload = () => navigate(location.pathname + location.search, { replace: true });

/**
 * Use this for `history.replaceState`, so that the address outlasts an open sheet.
 * @param {string} url
 */
export function setAddress(url) {
  address = url;
  history.replaceState(history.state, "", url);
}

/** @param {string} text */
export function toast(text) {
  if (!toastBox) return;
  placeToast();
  toastBox.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.replaceChildren(), TOAST_MS);
}

export const toastNoSignal = () => toast(toastBox?.dataset.offline);

// Within the sheet's own box, because Safari before 17 clips whatever leaves it.
function placeToast() {
  const layer = topLayer();
  if (toastBox.parentNode !== layer) layer.prepend(toastBox);
  toastBox.style.top = `${layer === document.body ? 0 : layer.getBoundingClientRect().top}px`;
}

/** @type {(depth: number) => void} */
function closeAbove(depth) {
  for (const dialog of stack().slice(depth).reverse()) dialog.close();
  matchHistory();
}

function matchHistory() {
  if (toastBox?.textContent) placeToast();
  if (rewinding) return;
  const wanted = stack().length;
  while (entries < wanted) {
    // Or closing the sheet would scroll the page back, away from what the sheet has just added.
    history.scrollRestoration = "manual";
    history.pushState({ dialogs: ++entries }, "");
  }
  if (entries > wanted) {
    rewinding = true;
    history.go(wanted - entries);
  } else if (leave) {
    // Browsers drop a navigation that starts while they are still finishing another.
    setTimeout(leave);
    leave = null;
  }
}

/** @type {(closing?: boolean) => void} */
function arrive(closing) {
  entries = history.state?.dialogs ?? 0;
  rewinding = false;
  if (address) setAddress(address);
  setTimeout(() => entries || (history.scrollRestoration = "auto"));
  closeAbove(closing ? entries : Infinity);
}

addEventListener("popstate", () => arrive(!rewinding));
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return matchHistory();
  for (const dialog of stack()) dialog.close();
  arrive();
});
document.addEventListener("close", matchHistory, true);

// On the window, so that the page's own handlers have had their say.
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([download],[target])");
  const plain =
    link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (!plain || !entries) return void setTimeout(matchHistory);
  event.preventDefault();
  navigate(link.href);
});

on("click", "[data-closes]", (button) => button.closest("dialog").close());
on("click", "[data-opens]", (button) => openDialog($(`dialog#${button.dataset.opens}`), button));
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && event.clientY < dialog.getBoundingClientRect().top) dialog.close();
});

// A sheet from the server may bring its own styles, and must not show without them.
document.addEventListener("htmx:afterSwap", async ({ target, detail }) => {
  if (target.id !== "panel") return;
  /** @type {(link: HTMLLinkElement) => Promise<unknown>} */
  const loaded = (link) => new Promise((done) => (link.onload = link.onerror = done));
  const loading = $$("link[rel=stylesheet]", target).filter((link) => !link.sheet);
  if (loading.length) await Promise.all(loading.map(loaded));
  // Whoever closed the sheet that asked for it has thought better of it.
  if (detail.requestConfig.elt.closest("dialog")?.open !== false) openDialog($("dialog#panel"));
});

// So that reloading the answer to a form does not send the form again.
history.replaceState(history.state, "");
