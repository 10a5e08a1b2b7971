// What has been tapped in the pickers that have tiles for keys.
const HAND = 14;
const COPIES = 4;
const FEI = "j";
const LENGTHS = { chow: 3, pung: 3, kong: 4, pair: 2, single: 1 };

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
export const times = (list, item) => list.filter((each) => each === item).length;

// Loose tiles, as horses are. A group is {tiles}, and in a hand may also have `claimed`, the
// place of the `win`, and the `room` left in a set that began with a fei.
export class Tiles {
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

export class Hand extends Tiles {
  chosenShape = "chow";

  constructor(root) {
    super(root);
    this.noClaims = $("[data-claims] [data-nothing]", root);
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
      // "None" was said of the earlier sets only.
      if (LENGTHS[this.shape] > 2) this.noClaims.checked = false;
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
