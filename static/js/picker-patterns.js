// Named patterns. The server says which form a series, bring others along, or cannot go together.
import { times } from "./picker-tiles.js";

export class Patterns {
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
