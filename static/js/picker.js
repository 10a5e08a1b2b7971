// The pickers. A tap shows at once; the server does all the counting and its answer follows.
const HAND = 14;
const COPIES = 4;
const FEI = "j";
const PATIENCE = 8000;
const LENGTHS = { chow: 3, pung: 3, kong: 4, pair: 2, single: 1 };

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const times = (list, item) => list.filter((each) => each === item).length;

// Loose tiles, as horses are. A group is {tiles}, and in a hand may also have `claimed`, the
// place of the `win`, and the `room` left in a set that began with a fei.
class Tiles {
  constructor(root) {
    this.root = root;
    this.groups = JSON.parse(root.dataset.opening);
  }

  get size() {
    return this.groups.reduce((size, { tiles }) => size + Math.min(tiles.length, 3), 0);
  }

  art(code) {
    return $(`[data-key="${code}"] .tile`, this.root).cloneNode(true);
  }

  spare(code) {
    const laidDown = $$(`[data-copy-of="${code}"]:checked`, this.root).length;
    return COPIES - laidDown - times(this.groups.flatMap(({ tiles }) => tiles), code);
  }

  // The tiles that a key would add now.
  adds({ key }) {
    return this.size < this.root.dataset.most ? [key] : [];
  }

  tap({ dataset }) {
    if (dataset.key) this.groups.push({ tiles: this.adds(dataset) });
    else if (dataset.group) this.groups.splice(dataset.group, 1);
    else if ("back" in dataset) this.groups.pop();
  }

  change() {}

  draw() {
    $(".held", this.root).replaceChildren(...this.groups.map(this.drawGroup, this));
    $("[data-back]", this.root).disabled = !this.groups.length;
    for (const key of $$("[data-key]", this.root)) {
      const tiles = this.adds(key.dataset);
      key.disabled = !tiles.length || tiles.some((code) => times(tiles, code) > this.spare(code));
    }
  }

  drawGroup({ tiles, claimed, win, room }, group) {
    const buttons = tiles.map((code, place) => {
      const button = make("button", { type: "button" }, this.art(code));
      Object.assign(button.dataset, { group, place });
      if (place === win) Object.assign(button, { className: "winning", ariaPressed: "true" });
      return button;
    });
    const gaps = Array.from({ length: room ?? 0 }, () => make("i", { className: "gap" }));
    return make("span", { className: claimed ? "claimed" : "" }, ...buttons, ...gaps);
  }

  fields() {
    return [["hand", this.groups.flatMap(({ tiles }) => tiles).join("")]];
  }
}

class Hand extends Tiles {
  chosenShape = "chow";

  constructor(root) {
    super(root);
    this.noClaims = $("[data-claims] [data-none]", root);
    this.noClaims.checked = this.groups.length > 0 && !this.groups.some((group) => group.claimed);
    this.show(this.full || $("[value=flower_win]:checked", root) ? "details" : "keys");
  }

  get full() {
    return this.size === HAND;
  }

  get unfinished() {
    return this.groups.find((group) => group.room);
  }

  get sets() {
    return this.groups.filter(({ tiles }) => tiles.length > 2);
  }

  fits(shape) {
    return this.size + Math.min(LENGTHS[shape], 3) <= HAND;
  }

  // After four sets only the pair is left, so it need not be chosen.
  get shape() {
    return [this.chosenShape, "pair"].find(this.fits, this) ?? "single";
  }

  adds({ key, chow }) {
    if (this.size >= HAND) return [];
    if (this.unfinished) return [key];
    if (key === FEI) return this.shape === "kong" ? [] : [key];
    // An honour makes no chow, so it goes in as a pung.
    if (this.shape === "chow" && chow) return chow.split(" ");
    return Array(LENGTHS[this.shape]).fill(key);
  }

  add(dataset) {
    const tiles = this.adds(dataset);
    const unfinished = this.unfinished;
    if (unfinished) {
      unfinished.tiles.push(...tiles);
      unfinished.room -= 1;
    } else {
      const group = { tiles, room: LENGTHS[this.shape] - tiles.length };
      // A lone fourteenth tile is the one that was waited for.
      if (this.size === HAND - 1) group.win = 0;
      this.groups.push(group);
    }
  }

  markWin(group, place) {
    // The winning tile never makes a kong.
    if (group.tiles.length === COPIES) return;
    this.forgetWin();
    Object.assign(group, { win: place, claimed: false });
  }

  forgetWin() {
    for (const group of this.groups) delete group.win;
  }

  tap(button) {
    const { key, wait, group, place, shows } = button.dataset;
    const wasFull = this.full;
    if (key || wait) this.add({ ...button.dataset, key: key ?? wait });
    else if (group && wasFull) this.markWin(this.groups[group], Number(place));
    else super.tap(button);
    if (!this.full) this.forgetWin();
    if (shows || this.full !== wasFull) this.show(shows ?? (this.full ? "details" : "keys"));
  }

  change(input) {
    if (input.name === "shape") this.chosenShape = input.value;
    for (const box of $$("[data-claim]", this.root)) {
      const set = this.sets[box.dataset.claim];
      set.claimed = box.checked;
      if (set.claimed) delete set.win;
    }
  }

  show(pane) {
    for (const pad of $$("[data-pane]", this.root)) pad.hidden = pad.dataset.pane !== pane;
    for (const tab of $$("[data-shows]", this.root)) tab.hidden = tab.dataset.shows === pane;
  }

  draw() {
    super.draw();
    for (const radio of $$("[name=shape]", this.root)) {
      radio.disabled = !this.fits(radio.value);
      radio.checked = radio.value === this.shape;
    }
    for (const box of $$("[data-copy-of]", this.root)) {
      box.disabled = !box.checked && this.spare(box.dataset.copyOf) <= 0;
    }
    this.drawClaims();
    this.drawFlags();
  }

  drawClaims() {
    for (const box of $$("[data-claim]", this.root)) box.parentElement.remove();
    const claims = this.sets.map(({ tiles, claimed = false }, claim) => {
      const box = make("input", { type: "checkbox", checked: claimed });
      box.dataset.claim = claim;
      return make("label", { className: "cell" }, box, ...tiles.map(this.art, this));
    });
    this.noClaims.parentElement.before(...claims);
    $("[data-claims]", this.root).hidden = !claims.length;
  }

  drawFlags() {
    const source = $("form", this.root).elements.source.value;
    for (const flag of $$("[data-self-draw]", this.root)) {
      const untrue = source && flag.dataset.selfDraw !== String(source === "self");
      flag.parentElement.hidden = flag.disabled = Boolean(untrue);
    }
  }

  get unanswered() {
    if (this.full && !this.groups.some((group) => "win" in group)) return "win";
    const said = this.noClaims.checked || this.sets.some((set) => set.claimed);
    return this.sets.length && !said ? "claimed" : "";
  }

  fields() {
    const words = this.groups.flatMap(({ tiles, claimed, win }) => {
      if (claimed) return `o${tiles.join("")}`;
      if (tiles.length === COPIES) return `c${tiles.join("")}`;
      return tiles.map((code, place) => (place === win ? `w${code}` : code));
    });
    return [["hand", words.join(".")], ["unanswered", this.unanswered]];
  }
}

// Named patterns. The server says which form a series, bring others along, or cannot go together.
class Patterns {
  constructor(root) {
    this.root = root;
    this.tapped = JSON.parse(root.dataset.opening);
    Object.assign(this, JSON.parse(root.dataset.rules));
    this.exclusions = this.exclusions.map((codes) => codes.split(" "));
  }

  withImplied(tapped) {
    const picks = [...tapped];
    for (const implied of tapped.map((code) => this.implied[code] ?? [])) {
      for (const code of implied) {
        const inSeries = picks.filter((pick) => this.series[pick] === this.series[code]);
        if (inSeries.length < times(implied, code)) picks.push(code);
      }
    }
    return picks;
  }

  get picks() {
    return this.withImplied(this.tapped);
  }

  // What would have been tapped once this pattern is added.
  adding(code) {
    const rest = this.tapped.filter((pick) => this.series[pick] !== this.series[code]);
    const count = code === this.repeats ? times(this.picks, code) + 1 : 1;
    return [...rest, ...Array(count).fill(code)];
  }

  allows(code) {
    const tally = {};
    for (const pick of this.withImplied(this.adding(code))) tally[pick] = (tally[pick] ?? 0) + 1;
    const held = (codes) => codes.every((each) => tally[each] && tally[each] >= times(codes, each));
    return !this.exclusions.some(held);
  }

  tap({ dataset: { pick, back } }) {
    if (back !== undefined) this.tapped.pop();
    if (!pick) return;
    const adds = (pick === this.repeats || !this.picks.includes(pick)) && this.allows(pick);
    this.tapped = adds ? this.adding(pick) : this.tapped.filter((code) => code !== pick);
  }

  change() {}

  draw() {
    const picks = this.picks;
    $("[data-back]", this.root).disabled = !picks.length;
    for (const button of $$("[data-pick]", this.root)) {
      const count = times(picks, button.dataset.pick);
      button.ariaPressed = String(count > 0);
      button.disabled = !count && !this.allows(button.dataset.pick);
      $("b", button).textContent = count > 1 ? `×${count}` : "";
    }
  }

  fields() {
    return this.picks.map((code) => ["pick", code]);
  }
}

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
    const isNone = (box) => "none" in box.dataset;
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
