// Keeps a page current: when it comes into view, by the stream if that can be had, and otherwise by
// polling. The `follow` template tag says which stream, and brings the notice for when it cannot know.
import { $, arrivedBy } from "../dom.js";

/**
 * @typedef {"current" | "gone" | undefined} State Undefined when no answer came.
 * @typedef {object} Page
 * @property {() => Promise<State>} update Fetches and shows the page anew.
 * @property {() => string | undefined} version What the stream says while the page is current.
 */

const POLL = 3000;
const LONGEST_RETRY = 15000;
const SILENCE = 35000; // The server pings every 15 s.

const notice = $("#stale");
/** @type {Page} */
let source;
/** @type {EventSource} */
let stream;
/** @type {number} */
let retry;
/** @type {number} */
let watchdog;
/** @type {Promise<boolean> | null} */
let fetching;
let flowing = false;
let wanted = false;
let gone = false;
let failures = 0;

export const isStale = () => Boolean(notice && !notice.hidden);

/** @param {boolean} stale */
export function setStale(stale) {
  if (notice) notice.hidden = !stale || gone;
}

/** @param {Page} page */
export function follow(page) {
  source = page;
  setInterval(() => {
    if (!document.hidden && !(gone && stream) && (!flowing || isStale())) refresh();
  }, POLL);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("pagehide", close);
  // Back takes the page from the browser's cache, however old.
  if (arrivedBy() === "back_forward") wake();
  else open();
}

/** @returns {Promise<boolean>} Whether the page now shows what the server holds. */
export async function refresh() {
  wanted = true;
  return !source || (fetching ??= catchUp());
}

async function catchUp() {
  let state;
  try {
    while (wanted) {
      wanted = false;
      state = await source.update();
      if (state) gone = state === "gone";
      setStale(!state);
      if (state) document.dispatchEvent(new Event(gone ? "gone" : "signal"));
    }
  } finally {
    fetching = null;
  }
  return state === "current";
}

function close() {
  stream?.close();
  flowing = false;
  clearTimeout(retry);
  clearTimeout(watchdog);
}

// A link that is gone is tried again too, since a deleted session can be restored.
function lost() {
  if (flowing) setStale(true);
  close();
  refresh();
  failures += 1;
  retry = setTimeout(open, Math.min(failures * 1000, LONGEST_RETRY));
}

function heard() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE);
}

function open() {
  close();
  if (document.hidden || !notice.dataset.stream) return;
  stream = new EventSource(notice.dataset.stream);
  stream.onerror = lost;
  stream.addEventListener("ping", heard);
  stream.onmessage = ({ data }) => {
    // After a break, the same version may be that of a restored backup.
    if (failures || data !== source.version()) refresh();
    flowing = true;
    failures = 0;
    heard();
  };
  heard();
}

// A browser allows only six open streams, so a hidden tab gives its own up.
function wake() {
  open();
  if (document.hidden) return;
  setStale(true);
  refresh();
}
