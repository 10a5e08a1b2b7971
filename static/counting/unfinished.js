// A sheet's picker keeps its hand on the phone, so that closing it or reloading throws nothing away.
import { store, stored } from "../web/storage.js";

const STORED = "mejapop-hand";

/** @type {(form: HTMLFormElement, name: string) => string | undefined} */
const field = (form, name) => form.elements[name]?.value;
/** @type {(form: HTMLFormElement) => DOMStringMap | undefined} */
const sheetOf = (form) => form.closest("hand-picker[data-counted]")?.dataset;
// A hand belongs to its round, whoever is then said to have won it.
/** @type {(form: HTMLFormElement) => string} */
const roundOf = (form) =>
  [
    form.getAttribute("hx-get").split("/count/")[0],
    field(form, "round"),
    field(form, "insert"),
  ].join();

/** @type {(form: HTMLFormElement) => string} The draft as last drawn, and the taps since. */
export const queryOf = (form) =>
  String(new URLSearchParams([...new FormData(form)].map(([name, text]) => [name, `${text}`])));

/**
 * @param {HTMLFormElement} form
 * @param {string} [counted] The count that the win sheet has just been given.
 */
export function keep(form, counted) {
  if (!sheetOf(form)) return;
  const hand = {
    round: roundOf(form),
    winner: field(form, "winner"),
    counted,
    query: queryOf(form),
  };
  store(STORED, hand);
}

/**
 * The taps that bring back the hand left in this round. It is only offered if it may be another
 * player's, if it has been used and put away, or if the sheet has a count that it would hide.
 * @type {(form: HTMLFormElement) => string[]}
 */
export function unfinished(form) {
  const hand = sheetOf(form) && stored(STORED);
  if (!hand || hand.round !== roundOf(form)) return [];
  const draft = new URLSearchParams(hand.query);
  if (!["hand", "pick", "horses", "cleared", "tap"].some((name) => draft.get(name))) return [];
  const waiting = draft.getAll("tap");
  draft.delete("tap");
  const carriesOn =
    hand.winner === field(form, "winner") && (hand.counted ?? "") === sheetOf(form).counted;
  if (carriesOn) return [`resume:${draft}`, ...waiting, `kind:${field(form, "kind")}`];
  // The sheet's count is this very hand, counted again for another winner or source.
  return hand.counted && sheetOf(form).counted ? [] : [`offer:${draft}`];
}
