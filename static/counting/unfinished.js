// A sheet's picker keeps its hand on the phone, so that closing it or reloading throws nothing away.
import { store, stored } from "../page/storage.js";

const STORED = "mejapop-hand";

const field = (form, name) => form.elements[name]?.value;
const sheetOf = (form) => form.closest("hand-picker[data-counted]")?.dataset;
// A hand belongs to its round, whoever is then said to have won it.
const roundOf = (form) => [form.getAttribute("hx-get").split("/count/")[0], field(form, "round"), field(form, "insert")].join();

/**
 * @param {HTMLFormElement} form
 * @param {string} [counted] The count that the win sheet has just been given.
 */
export function keep(form, counted) {
  if (!sheetOf(form)) return;
  const hand = {
    round: roundOf(form),
    winner: field(form, "winner"),
    counted: counted ?? sheetOf(form).counted,
    query: String(new URLSearchParams(new FormData(form))),
  };
  store(STORED, hand);
}

/**
 * The taps that bring back this round's hand, unless the sheet has another count by now.
 * @type {(form: HTMLFormElement) => string[]}
 */
export function unfinished(form) {
  const hand = sheetOf(form) && stored(STORED);
  if (!hand || hand.round !== roundOf(form) || !["", hand.counted].includes(sheetOf(form).counted)) return [];
  const draft = new URLSearchParams(hand.query);
  const waiting = draft.getAll("tap");
  if (!["hand", "pick", "horses", "cleared", "tap"].some((name) => draft.get(name))) return [];
  draft.delete("tap");
  if (hand.winner !== field(form, "winner")) draft.delete("source");
  return [`resume:${draft}`, ...waiting, `kind:${field(form, "kind")}`];
}
