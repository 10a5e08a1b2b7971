// The picker. The server owns the draft: this sends it back with the taps made since, shows each tap
// at once, and draws the reply.
import { patch } from "../web/live/redraw.js";
import { setAddress } from "../web/dialogs.js";
import { $, $$, on, parseHtml, textOf } from "../web/dom.js";
import { FAILURES } from "../web/requests.js";
import { keep, queryOf, unfinished } from "./unfinished.js";

const PICKER = "form.picker";
const A_FRAME = 20;

/** @type {number} */
let asking;

/** @type {(form: HTMLFormElement, tap?: string) => void} */
function send(form, tap) {
  if (tap) {
    const field = Object.assign(document.createElement("input"), {
      type: "hidden",
      name: "tap",
      value: tap,
    });
    $("[data-draft]", form).append(field);
  }
  form.setAttribute("aria-busy", "true");
  // Only the answer to the latest tap can be used.
  $("[data-use]", form)?.setAttribute("disabled", "");
  // A reply that lacks this tap must not be drawn. The new request can wait until the tap has been.
  htmx.trigger(form, "htmx:abort");
  clearTimeout(asking);
  asking = setTimeout(() => htmx.trigger(form, "tapped"), A_FRAME);
  keep(form);
}

// What can be shown without knowing any rule.
/** @type {(button: HTMLButtonElement) => void} */
function echo(button) {
  const [name] = button.value.split(":");
  const { form } = button;
  if (["add", "wait"].includes(name)) {
    $("[data-coming]", form).append($(".tile", button).cloneNode(true));
  } else if (button.parentElement.matches(".tabs")) {
    for (const tab of button.parentElement.children)
      tab.setAttribute("aria-pressed", String(tab === button));
  } else {
    button.classList.toggle("tapped");
  }
}

/** @type {(form: HTMLFormElement, html: string) => void} */
function draw(form, html) {
  const focused = document.activeElement;
  const buttons = () => $$("button", form);
  const lowerPart = () => $(".asking, #keys", form)?.id;
  const before = { place: buttons().findIndex((button) => button === focused), part: lowerPart() };
  // A reason that was open must not pass its place on to another.
  for (const reason of $$("details[open]", form)) reason.open = false;
  patch(form, $(PICKER, parseHtml(html)));
  keep(form);
  if (form.dataset.address) setAddress(form.dataset.address);
  $("#typed", form)?.focus();
  if (
    before.place < 0 ||
    (focused.isConnected && !focused.matches(":disabled")) ||
    $("#typed", form)
  )
    return;
  // A keyboard must not lose its place when its button goes.
  const next =
    before.part === lowerPart() &&
    buttons()
      .slice(before.place)
      .find((button) => !button.disabled);
  (next || $("#pane-title, #picker-reasons, #keys :enabled", form))?.focus({ preventScroll: true });
}

/** @type {(form: HTMLFormElement, event: HtmxEvent) => void} */
function failed(form, { type, detail: { xhr } }) {
  const notice = $(".no-signal", form);
  const cause = $("[data-cause]", notice);
  const refused = type === "htmx:responseError" && xhr.status < 500;
  cause.textContent = refused ? textOf(xhr.responseText) : cause.dataset.cause;
  notice.hidden = $(".picker-body", form).hidden = false;
  if (form.dataset.address) setAddress(`?${queryOf(form)}`);
}

// Zung Jung's long grid would otherwise be painted again, unseen, at every tap.
/** @type {(panel: HTMLDialogElement | null) => void} */
function coverSheet(panel) {
  const sheet = $("#win-form");
  if (!panel) return;
  const cover = () => sheet.classList.add("covered");
  if (panel.open) cover();
  else panel.addEventListener("opening", cover, { once: true });
  panel.addEventListener("close", () => sheet.classList.remove("covered"), { once: true });
}

class HandPicker extends HTMLElement {
  // A sheet draws it hidden, since until now a tap on it would have been lost.
  connectedCallback() {
    const form = $(PICKER, this);
    // htmx would get to it only a moment later.
    htmx.process(form);
    coverSheet(this.closest("dialog"));
    const taps = unfinished(form);
    // Its keys would add to a hand that is still on its way.
    $(".picker-body", form).hidden = Boolean(taps[0]?.startsWith("resume"));
    for (const tap of taps) send(form, tap);
  }
}

customElements.define("hand-picker", HandPicker);

// These buttons have no name, or htmx would send the one last pressed in place of the taps.
on("click", `${PICKER} button[data-tap]`, (button) => {
  echo(button);
  send(button.form, button.value);
});
on("click", `${PICKER} button[data-retry]`, (button) => send(button.form));
on("change", `${PICKER} select`, (select) => send(select.form));
on("submit", PICKER, (form, event) => {
  event.preventDefault();
  send(form, `type:${$("input#typed", form)?.value ?? ""}`);
});

on("click", `${PICKER} button[data-use]`, (button) => {
  const detail = JSON.parse(button.dataset.use);
  keep(button.form, detail.counted);
  button.closest("dialog").close();
  $("#win-form").dispatchEvent(new CustomEvent("counted", { bubbles: true, detail }));
});

on("htmx:beforeSwap", PICKER, (form, { detail }) => {
  if (detail.shouldSwap) draw(form, detail.serverResponse);
  detail.shouldSwap = false;
});
for (const type of FAILURES) on(type, PICKER, failed);

addEventListener("online", () => {
  const form = $(`${PICKER}[aria-busy]`);
  if (form) send(form);
});
