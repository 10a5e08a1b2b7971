// The pickers. A tap shows at once; the server does all the counting and its answer follows.
import { Patterns } from "./picker-patterns.js";
import { Hand, Tiles } from "./picker-tiles.js";

const PATIENCE = 8000;
const KINDS = { tiles: Hand, horses: Tiles, patterns: Patterns };

class HandPicker extends HTMLElement {
  connectedCallback() {
    this.form = $("form", this);
    this.answer = $(".answer", this);
    this.taps = new KINDS[this.dataset.kind](this);
    this.addEventListener("click", ({ target }) => this.tap(target.closest("button")));
    this.addEventListener("change", ({ target }) => this.change(target));
    this.draw();
    this.asked = String(this.query());
    this.offer();
    this.inert = false;
  }

  disconnectedCallback() {
    this.request?.abort();
  }

  tap(button) {
    if (!button) return;
    if ("use" in button.dataset) return this.use();
    this.taps.tap(button);
    this.echo();
  }

  change(input) {
    // "None" and the choices beside it rule each other out.
    const isNone = (box) => "nothing" in box.dataset;
    for (const box of input.closest("[data-or-none]")?.elements ?? []) {
      if (isNone(box) !== isNone(input)) box.checked = false;
    }
    this.taps.change(input);
    if ("reloads" in input.dataset) this.reload(this.query());
    else this.echo();
  }

  draw() {
    // The calculator lists every seat as a source, and nobody wins from their own discard.
    const own = String(this.form.elements.seat?.selectedIndex);
    for (const source of $$("[type=radio][name=source]", this)) {
      source.parentElement.hidden = source.value === own;
      source.checked &&= source.value !== own;
    }
    this.taps.draw();
  }

  // Drawing replaces some controls, and a keyboard must not lose its place.
  echo() {
    const controls = () => $$("button, input", this);
    const focused = document.activeElement;
    const place = controls().indexOf(focused);
    this.draw();
    if (!focused.isConnected) controls()[place]?.focus({ preventScroll: true });
    this.ask();
  }

  query() {
    const fields = [...new FormData(this.form), ...this.taps.fields()];
    return new URLSearchParams(fields.filter(([name, value]) => value && name !== "shape"));
  }

  reload(query) {
    query.delete("unanswered");
    location.assign(`${this.form.action}?${query}`);
  }

  async ask() {
    const query = String(this.query());
    if (query === this.asked) return;
    this.asked = query;
    this.request?.abort();
    const request = (this.request = new AbortController());
    const timer = setTimeout(() => request.abort(), PATIENCE);
    this.answer.ariaBusy = "true";
    this.offer();
    const html = await this.fetchAnswer(query, request.signal).catch(() => null);
    clearTimeout(timer);
    if (request === this.request) this.receive(html);
  }

  async fetchAnswer(query, signal) {
    const headers = { "HX-Request": "true" };
    const response = await fetch(`${this.form.action}?${query}`, { headers, signal });
    return response.status < 500 ? response.text() : null;
  }

  receive(html) {
    this.answer.innerHTML = html;
    this.answer.ariaBusy = "false";
    $(".no-signal", this).hidden = html !== null;
    if (html === null) this.asked = null;
    this.offer();
    const url = $("[data-url]", this.answer)?.dataset.url;
    // An address cannot say that a question is still open, and would reopen with a guess.
    if (url && !this.taps.unanswered) history.replaceState(null, "", url);
  }

  // Only the answer to the latest tap can be used.
  offer() {
    const button = $("[data-use]", this);
    if (!button) return;
    const count = $("[data-detail]", this.answer);
    button.disabled = !count || this.answer.ariaBusy === "true";
    button.textContent = count?.dataset.label ?? button.dataset.idle;
  }

  use() {
    const detail = JSON.parse($("[data-detail]", this.answer).dataset.detail);
    this.closest("dialog").close();
    $("#win-form").dispatchEvent(new CustomEvent("counted", { bubbles: true, detail }));
  }
}

customElements.define("hand-picker", HandPicker);

addEventListener("online", () => $("hand-picker")?.ask());

on("submit", "#typed", (typed, event) => {
  event.preventDefault();
  const picker = $("hand-picker");
  const query = picker.query();
  query.delete("no_bonus");
  query.set("hand", typed.elements.hand.value);
  picker.reload(query);
});
