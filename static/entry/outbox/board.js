// A scorer's board: puts what is entered into the outbox, and shows the scores that come back.
import { show, shown } from "../../board/board.js";
import { isStale, setStale } from "../../web/live/live.js";
import { navigate, openDialog } from "../../web/dialogs.js";
import { $, on } from "../../web/dom.js";
import { randomKey } from "../../web/requests.js";
import { start } from "../sheet.js";
import { entryOf, sheetFor } from "./list.js";
import { send } from "./sending.js";
import { add, entries, isLeaving, isResult, read, sessionOf, takeBack, update } from "./store.js";

// How long an entry may take before it is shown as waiting rather than as being saved.
const PATIENCE = 1200;

const list = $("#outbox");
const { session, board, table, title } = list.dataset;
const phone = (localStorage["mejapop-phone"] ??= randomKey().slice(0, 12));
/** @type {WaitingEntry | null} */
let amending;
/** @type {number} */
let patience;

const waiting = () => entries(session);
const standing = () => waiting().filter((entry) => !isLeaving(entry));
const known = () => ({
  phone,
  seen: shown().version,
  mine: waiting()
    .map(({ fields }) => fields.of ?? fields.key)
    .join(" "),
});

/** @type {(fields: Fields, words: string, then?: string) => void} */
function enter(fields, words, then) {
  if (!waiting().length && !isStale()) {
    list.classList.add("brief");
    clearTimeout(patience);
    patience = setTimeout(() => list.classList.remove("brief"), PATIENCE);
  }
  add(session, { fields: { ...fields, key: randomKey() }, words, then, board, table, title });
}

// A review is only true once everything entered before it has been scored.
async function drained() {
  if (waiting().length && !isStale()) {
    await Promise.race([send(session), new Promise((done) => setTimeout(done, PATIENCE))]);
  }
  return !waiting().length && !isStale();
}

function markBoard() {
  document.body.classList.toggle("behind", standing().some(isResult));
  const undo = $("button[data-sends=undo]");
  if (undo) undo.disabled = "idle" in undo.dataset && !standing().length;
}

on("opening", "#sheets dialog", (dialog, { detail: opener }) => {
  const form = $("form[data-sheet]", dialog);
  if (!form) return;
  amending = "fields" in opener ? opener : null;
  const last = standing().findLast(
    ({ fields }) => fields.action === "log" && !fields.just_finished,
  );
  const between = last ? isResult(last) : "between" in shown();
  /** @type {Fields} */
  const given = "fields" in opener ? opener.fields : { ...known(), winner: opener.dataset.winner };
  start(form, given, between || Boolean(given.just_finished), {
    drained,
    behind: standing().some(isResult),
  });
});

on("entered", "[data-queued]", (form, { detail: { fields, words } }) => {
  if (amending && read(amending.id)) {
    const { key, result = "" } = amending.fields;
    update(amending, { fields: { ...fields, key, result }, words, reply: null });
  } else {
    enter(fields, words);
  }
  form.closest("dialog").close();
  // The entry is safe on the phone, so the sheet's closing is drawn first.
  setTimeout(send, 0, session);
});

on("click", "[data-sends]", (button) => {
  const action = button.dataset.sends;
  const last = standing().at(-1);
  if (action === "undo" && last && last.fields.action !== "undo") takeBack(last);
  else enter({ action, ...known() }, button.textContent, button.dataset.then);
  send(session);
});

on("click", "[data-amends]", (button) => {
  const entry = entryOf(button);
  const sheet = entry && sheetFor(entry);
  if (sheet) openDialog(sheet, entry);
});

document.addEventListener("delivered", ({ detail: { entry, html } }) => {
  if (sessionOf(entry) !== session) return;
  show(html);
  setStale(false);
  if (entry.then && waiting().length === 1 && !$("dialog[open]")) navigate(entry.then);
});

document.addEventListener("undelivered", ({ detail: { entry } }) => {
  list.classList.remove("brief");
  if (sessionOf(entry) === session) setStale(true);
});

for (const type of ["board", "outbox"]) document.addEventListener(type, markBoard);
addEventListener("storage", markBoard);
markBoard();
// On plain HTTP there is no worker, and so no use in fetching this.
if (navigator.serviceWorker) import("../../board/offline.js");
