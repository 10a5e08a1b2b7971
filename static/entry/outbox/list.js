// On every page: counts and lists the waiting entries, and takes the answers that they need.
import { refresh } from "../../web/live/live.js";
import { $, $$, fieldsOf, on } from "../../web/dom.js";
import { send, sendAll } from "./sending.js";
import { entries, isLeaving, read, resume, sessionOf, takeBack, update } from "./store.js";

const list = $("#outbox");
const rows = $("ol", list);
const onBoard = Boolean($("#waiting"));
const hint = $(".hint", list);
/** @type {(entry: WaitingEntry) => boolean} */
const isForeign = (entry) => sessionOf(entry) !== list.dataset.session;
const amounts = () => $$("[data-amounts], [data-final]");
/** @type {(id: string) => HTMLElement} */
const copyOf = (id) => $("*", document.importNode($(`template#${id}`).content, true));

/** @type {(element: Element) => WaitingEntry | null} */
export const entryOf = (element) => read(element.closest("[data-id]").dataset.id);

/** @type {(entry: WaitingEntry) => HTMLDialogElement | null} The sheets go when the scoring link is replaced. */
export const sheetFor = ({ fields: { type } }) =>
  $(`dialog#${["scores", "other_payment", "transfer"].includes(type) ? "pad" : type}`);

// Entries that the amounts on this page may lack: waiting, or sent since the page was last fetched.
const unshown = new Map();

/** @type {WeakMap<Element, string>} What each row says. */
const sayings = new WeakMap();

// Rows are kept while they say the same, so that a redraw never undoes a choice being made.
function draw() {
  const waiting = entries();
  const before = [...rows.children];
  const now = waiting.map((entry) => {
    const says = JSON.stringify([entry.fields.key, entry.words, entry.reply, isLeaving(entry)]);
    const row = before.find((old) => sayings.get(old) === says) ?? rowFor(entry);
    sayings.set(row, says);
    return row;
  });
  before.filter((row) => !now.includes(row)).forEach((row) => row.remove());
  now.forEach(
    (row, place) => row === rows.children[place] || rows.insertBefore(row, rows.children[place]),
  );
  list.hidden = !waiting.length;
  const held = list.classList.toggle(
    "held",
    waiting.some(({ reply }) => reply),
  );
  list.classList.toggle("foreign", waiting.some(isForeign));
  hint.textContent =
    hint.dataset[held ? "asks" : onBoard && !waiting.every(isForeign) ? "board" : "elsewhere"];
  $("#waiting-count").textContent = String(waiting.length);
  const fresh = now.filter((row) => !before.includes(row));
  const asking = now.find((row) => !$("form", row).hidden);
  // Scrolling lays the page out, which can wait until the sheet has closed.
  requestAnimationFrame(() => {
    if (fresh.length) rows.scrollTop = rows.scrollHeight;
    if (onBoard && fresh.includes(asking ?? now.at(-1)))
      (asking ?? list).scrollIntoView({ block: "nearest" });
  });
  for (const entry of waiting) unshown.set(entry.id, entry);
  markAmounts();
}

/** @type {(entry: WaitingEntry) => HTMLElement} */
function rowFor(entry) {
  const row = copyOf("waiting-entry");
  const leaving = isLeaving(entry);
  const here = onBoard && !isForeign(entry);
  row.dataset.id = entry.id;
  $(".grow", row).textContent = leaving ? `${row.dataset.withdrawing} ${entry.words}` : entry.words;
  if (!here) $("a.grow", row).href = entry.board;
  const origin = [list.dataset.session && row.dataset.foreign, entry.title]
    .filter(Boolean)
    .join(" · ");
  $("small", row).textContent = isForeign(entry) ? origin : "";
  $("[data-takes-back]", row).hidden = leaving && !entry.reply;
  $("form", row).hidden = !entry.reply;
  $("[data-reply]", row).innerHTML = entry.reply ?? "";
  $("[data-resends]", row).hidden = Boolean($(".question", row));
  $("[data-amends]", row).hidden = !(here && sheetFor(entry));
  return row;
}

// `data-amounts` is faded and its buttons are off; `data-final` is hidden. Both name a table or a session.
function markAmounts() {
  $$(".not-final-note").forEach((note) => note.remove());
  for (const button of $$("button[data-waits]")) {
    button.disabled = false;
    delete button.dataset.waits;
  }
  for (const part of amounts()) {
    const of = part.dataset.amounts ?? part.dataset.final;
    const lacking = [...unshown.values()].some((entry) =>
      [entry.table ?? of, sessionOf(entry)].includes(of),
    );
    if (!part.classList.toggle("not-final", lacking) || "final" in part.dataset) continue;
    part.before(copyOf("not-final"));
    for (const button of $$("button:enabled", part))
      Object.assign(button, { disabled: true }).dataset.waits = "";
  }
}

let catchingUp = false;

async function catchUp() {
  const gone = [...unshown.keys()].filter((id) => !read(id));
  if (!gone.length || catchingUp) return;
  catchingUp = true;
  const current = !amounts().length || (await refresh());
  catchingUp = false;
  if (!current) return;
  gone.forEach((id) => unshown.delete(id));
  markAmounts();
  catchUp();
}

/** @type {(element: Element, action: (entry: WaitingEntry) => void) => void} */
function act(element, action) {
  const entry = entryOf(element);
  if (!entry) return;
  action(entry);
  send(sessionOf(entry));
}

/** @type {(form: HTMLFormElement, event: Event) => void} */
function answer(form, event) {
  event.preventDefault();
  act(form, (entry) => resume(entry, fieldsOf(form)));
}

function follow() {
  draw();
  catchUp();
}

on("click", "[data-takes-back]", (button) => act(button, takeBack));
on("change", "form[data-held]", answer);
on("submit", "form[data-held]", answer);
document.addEventListener("outbox", follow);
addEventListener("storage", follow);
addEventListener("pageshow", follow);
document.addEventListener("signal", catchUp);
document.addEventListener("redrawn", markAmounts);
document.addEventListener("htmx:afterSettle", markAmounts);

$("#waiting")?.append(list);
// What was refused before may pass now, through a new link or with a new key.
for (const entry of entries()) {
  const { board, table, title } = list.dataset;
  update(entry, { reply: null, ...(!isForeign(entry) && { board, table, title }) });
}
sendAll();
