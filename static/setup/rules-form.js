// A form with house rules: set-up, a table's saved rules, or the admin's preset.
// Each input shows what the draft has for it, or else what the server last said lies beneath.
// The server draws the rest, and the form is not sent until it has caught up with the draft.
import { $, $$, on, parseHtml } from "../web/dom.js";
import { sendDraft } from "../web/drafts.js";
import {
  basisOf,
  followsPreset,
  get,
  isOrigin,
  only,
  read,
  set,
  withoutChanges,
  write,
} from "./draft.js";
import { cameByLink, keep, recall } from "./memory.js";

const root = $("[data-rules-form]");
const draftField = $("input#draft");
const { form } = draftField;
const { address, resumes, refused } = root.dataset;
// The server has no use for these until the form is sent.
const aside = new Set($$("input[data-aside]", root).map((input) => input.name));

let draft = read(draftField.dataset.draft);
let beneath = read(draftField.dataset.beneath);
/** The draft that the server last drew. */
let drawn = draft;
/** The draft that it is drawing now. */
let asked = draft;
/** @type {Fields | null} */
let beforeReset;
/** @type {HTMLElement | null} */
let waitingButton;
/** @type {boolean} */
let failed;
/** @type {boolean} */
let sent;

const inputs = () => $$("input[name]:not([type=hidden])", root);
const drawnGame = () => form.elements.drawn.value;
/** @type {(about: Fields) => string} */
const question = (about) => write(only(about, (key) => !aside.has(key)));

/** The first part of the page that is out of date, or "". */
function behind() {
  if (draft.game !== drawn.game) return "game";
  if (basisOf(draft) !== basisOf(drawn)) return "rules";
  return question(draft) === question(drawn) ? "" : "summary";
}

function show() {
  for (const input of inputs()) {
    const text = get(draft, drawnGame(), input.name) ?? beneath[input.name] ?? "";
    if (input.type !== "text") input.checked = input.value === text;
    else if (input.value !== text) input.value = text;
  }
  for (const box of $$("input[data-overrides]", root))
    form.elements[box.dataset.overrides].disabled = box.checked;
  $(".base", root).dataset.base = form.elements.base.value;
  root.dataset.behind = behind();
  for (const notice of $$(".not-drawn", root)) notice.hidden = !(failed && behind());
  for (const notice of $$(".was-reset", root)) notice.hidden = !beforeReset;
  root.dispatchEvent(new Event("shown", { bubbles: true }));
}

// [data-live] takes the answer's contents, and [data-when] is shown or hidden as it is there.
/** @type {(answer: Document) => void} */
function takeFrom(answer) {
  const focused = document.activeElement;
  /** @type {(selector: string, update: (shown: HTMLElement, fresh: HTMLElement) => void) => void} */
  const pair = (selector, update) => {
    for (const fresh of $$(selector, answer)) {
      const shown = document.getElementById(fresh.id);
      if (shown && shown !== fresh) update(shown, fresh);
    }
  };
  beneath = read($("#draft", answer).dataset.beneath);
  if ($("input[name=drawn]", answer).value !== drawnGame())
    $("#rule-fields").replaceWith($("#rule-fields", answer));
  pair("[data-when]", (shown, fresh) => (shown.hidden = fresh.hidden));
  pair("[id][aria-invalid]", (shown, fresh) =>
    shown.setAttribute("aria-invalid", fresh.getAttribute("aria-invalid")),
  );
  pair("[data-live]", (shown, fresh) => {
    if (shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  });
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/** @param {"chosen" | "typed"} [how] The template says how soon each goes to the server. */
const draw = (how = "chosen") => htmx.trigger($("#redrawing"), how);

function ask() {
  asked = draft;
  return behind() ? read(question(asked)) : undefined;
}

/** @param {import("../web/requests.js").Reply} reply */
function answered({ status, html }) {
  if (question(asked) !== question(draft)) return;
  const button = waitingButton;
  waitingButton = null;
  failed = status !== 200;
  if (!failed) {
    takeFrom(parseHtml(html));
    drawn = asked;
  }
  show();
  if (!failed && !$("#preset-gone", root)?.textContent) button?.click();
}

function remember() {
  const chosen = write(only(draft, (key) => !isOrigin(key)));
  if (address) keep(address, { draft: chosen, page: form.elements.page?.value, sent });
}

/** @type {(next: Fields, how?: "chosen" | "typed") => void} */
function change(next, how) {
  if (write(next) === write(draft)) return;
  const asksAgain = question(next) !== question(draft);
  draft = next;
  waitingButton = null;
  remember();
  show();
  if (asksAgain) draw(how);
}

// Going back to what is beneath is a change of mind, which leaves nothing for a preset to respect.
/** @type {(earlier: Fields, name: string, text: string) => Fields} */
function withValue(earlier, name, text) {
  const outdated = followsPreset(name) && basisOf(earlier) !== basisOf(drawn);
  return set(
    earlier,
    drawnGame(),
    name,
    text === (beneath[name] ?? "") && !outdated ? undefined : text,
  );
}

/** @type {(earlier: Fields, input: HTMLInputElement) => Fields} */
function withInput(earlier, input) {
  const off = input.type === "checkbox" && !input.checked;
  const next = withValue(earlier, input.name, off ? "false" : input.value);
  if (input.name === "other_base") return { ...next, base: "other" };
  return "startsTable" in input.dataset ? set(next, drawnGame(), "table-from", input.value) : next;
}

/** @type {(input: HTMLInputElement) => void} */
function choose(input) {
  if (!root.contains(input)) return;
  if (followsPreset(input.name)) beforeReset = null;
  change(withInput(draft, input), input.type === "text" ? "typed" : "chosen");
  if (input.name === "base" && input.value === "other" && !$("input#other_base").value)
    $("#other_base").focus();
}

/** @type {(id: string) => void} Starts the game on show from a preset, or with "" from the page's origin. */
export function choosePreset(id) {
  change(withValue(draft, "preset", id));
}

/** Drops what was set by hand over a preset, until `undoReset`. */
export function reset() {
  const next = withoutChanges(draft, drawnGame());
  beforeReset = only(draft, (key) => !(key in next));
  change(next);
}

export function undoReset() {
  const dropped = beforeReset;
  beforeReset = null;
  change({ ...draft, ...dropped });
}

/** @type {(earlier: import("./memory.js").StoredDraft) => void} */
function restore(earlier) {
  draft = { ...only(draft, isOrigin), ...read(earlier.draft) };
  sent = earlier.sent;
  if (earlier.page) form.elements.page.value = earlier.page;
}

// On a slow phone, someone may be typing before this script has loaded.
function adoptEarlyInput() {
  /** @type {(input: HTMLInputElement) => boolean} */
  const touched = (input) =>
    input.type === "text"
      ? input.value !== input.defaultValue
      : input.checked !== input.defaultChecked && (input.checked || input.type === "checkbox");
  draft = inputs().filter(touched).reduce(withInput, draft);
}

/** Whether the page has come back with a draft that it had before. */
export const resumed = (() => {
  const earlier = address && !refused && recall(address);
  const wanted = Boolean(earlier) && (!cameByLink() || (Boolean(resumes) && !earlier.sent));
  if (wanted) restore(earlier);
  else adoptEarlyInput();
  // The names typed so far stay, but a game tapped on Home is the newer choice.
  if (wanted && cameByLink() && draft["origin:game"]) draft = only(draft, (key) => key !== "game");
  return wanted;
})();

on("input", "input[name]", choose);
// A radio button that is already lit sends no `input`, yet the tap is a choice.
on("click", "input[type=radio]", choose);
on("click", ".not-drawn button", () => draw());
sendDraft($("#redrawing"), ask, answered);

form.addEventListener("submit", (event) => {
  if (behind()) {
    event.preventDefault();
    waitingButton = event.submitter ?? $(".main, .default", form);
    failed = false;
    show();
    // Asking again would only cancel an answer that is on its way.
    if (!$("#redrawing.htmx-request") || question(asked) !== question(draft)) draw();
  } else {
    draftField.value = write(draft);
    sent = true;
    remember();
  }
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted && sent) return location.reload();
  const earlier = persisted && address && recall(address);
  if (earlier) restore(earlier);
  // After Back, a browser may have put answers of its own into the inputs.
  show();
  if (persisted) draw();
  const errors = $$(".error", root).filter((box) => box.textContent && box.offsetParent);
  errors.find((box) => !box.closest(".bar, button"))?.scrollIntoView({ block: "center" });
});

remember();
show();
