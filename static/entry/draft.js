// A sheet's draft, and what follows from it: which choices apply, what is drawn and what is sent.
import { $, $$ } from "../web/dom.js";

/**
 * @typedef {object} Draft All that the user has said. It is never changed, only replaced.
 * @property {Fields} chosen Each control's last answer, whether or not it applies just now.
 * @property {Fields} [answers] To the review's questions.
 *
 * @typedef {object} Situation What decides whether a choice applies, besides the other choices.
 * @property {boolean} [between] No entry has been made since a round finished.
 * @property {boolean} [behind] That round is still waiting on this phone.
 * @property {number} [value] Of a win.
 *
 * @typedef {object} Screen
 * @property {Fields} fields The choices that apply.
 * @property {HTMLElement[]} hidden
 * @property {HTMLInputElement} [missing] The first control that still needs an answer.
 *
 * @typedef {(part: DOMStringMap, fields: Fields, situation: Situation) => unknown} Condition
 *
 * @typedef {object} Layout
 * @property {Map<string, Map<string | symbol, HTMLInputElement>>} controls By name, then by their answer.
 * @property {[HTMLElement, Condition][]} parts Each with a condition, in the order to judge them.
 * @property {Fields} filled What the server filled in.
 */

/** @type {(input: HTMLInputElement) => boolean} */
const isTapped = (input) => ["radio", "checkbox"].includes(input.type);
// The tapped square is "row:column": a source and a value in a win, a kind and a player in a bonus.
/** @type {(fields: Fields) => string | undefined} */
const rowOf = ({ cell }) => cell?.split(":")[0];
/** @type {(fields: Fields) => string | undefined} */
const columnOf = ({ cell }) => cell?.split(":")[1];

// A part of a sheet names its conditions in data attributes. Each may rest on those before it.
/** @type {Record<string, Condition>} */
const CONDITIONS = {
  // Only between two rounds.
  between: (_part, _fields, { between }) => between,
  // Only for the seating, "before" or "now", of the round that the entry goes into.
  seating: ({ seating }, fields, { behind }) =>
    (seating === "before") === Boolean(fields.just_finished && !behind),
  // Unless this player is the one who wins or earns the bonus.
  player: ({ player }, fields) => player !== (fields.winner ?? columnOf(fields)),
  // Unless this player won or discarded.
  loser: ({ loser }, fields) => loser !== fields.winner && loser !== rowOf(fields),
  // Only in these rows of the grid. A row that is a number is a discarder's.
  rows({ rows, needed }, fields) {
    const row = rowOf(fields);
    if (!row) return needed === undefined;
    return rows.split(" ").includes(/^\d+$/.test(row) ? "discard" : row);
  },
  // Only for a win above this value, or one whose value is still being typed.
  above: ({ above }, _fields, { value = 0 }) => Number.isNaN(value) || value > Number(above),
  // Only while this chip is on.
  chip: ({ chip }, fields) => fields[chip],
};

const TYPED = Symbol("any text");
const layouts = new WeakMap();

/** @type {(form: HTMLFormElement) => Layout} Read once, as a grid can have hundreds of squares. */
export function layoutOf(form) {
  if (layouts.has(form)) return layouts.get(form);
  const controls = new Map();
  /** @type {Fields} */
  const filled = {};
  for (const input of $$("input[name]:not([type=hidden])", form)) {
    const { name, value } = input;
    if (!controls.has(name)) controls.set(name, new Map());
    controls.get(name).set(isTapped(input) ? value : TYPED, input);
    if (!isTapped(input)) filled[name] = input.defaultValue;
    else if (input.defaultChecked) filled[name] = value;
  }
  const parts = Object.entries(CONDITIONS).flatMap(([name, holds]) =>
    $$(`[data-${name}]`, form).map((part) => [part, holds]),
  );
  return layouts.set(form, { controls, parts, filled }).get(form);
}

/**
 * The control that stands for this answer, if the sheet has one.
 * @type {(form: HTMLFormElement, name: string, answer?: string) => HTMLInputElement | undefined}
 */
export function inputFor(form, name, answer) {
  const inputs = answer === undefined ? undefined : layoutOf(form).controls.get(name);
  return inputs?.get(TYPED) ?? inputs?.get(answer);
}

/** @type {(input: HTMLInputElement) => string} */
export const answerOf = (input) => (input.type === "checkbox" && !input.checked ? "" : input.value);

/** @type {(form: HTMLFormElement, chosen: Fields, situation: Situation) => Screen} */
export function screenOf(form, chosen, situation) {
  const { controls, parts } = layoutOf(form);
  const fields = Object.fromEntries(
    Object.entries(chosen).filter((choice) => inputFor(form, ...choice)),
  );
  /** @type {HTMLElement[]} */
  const hidden = [];
  for (const [part, holds] of parts) {
    if (holds(part.dataset, fields, situation)) continue;
    hidden.push(part);
    for (const [name, answer] of Object.entries(fields)) {
      if (part.contains(inputFor(form, name, answer))) delete fields[name];
    }
  }
  /** @type {(input: HTMLInputElement) => boolean} */
  const isNeeded = (input) => input.required && !hidden.some((part) => part.contains(input));
  const unanswered = [...controls].filter(([name]) => !fields[name]?.trim());
  return {
    fields,
    hidden,
    missing: unanswered.flatMap(([, inputs]) => [...inputs.values()]).find(isNeeded),
  };
}

/** @type {(form: HTMLFormElement, screen: Screen) => void} Touches only what differs. */
export function drawControls(form, { fields, hidden }) {
  const { controls, parts } = layoutOf(form);
  for (const [part] of parts) {
    const hides = hidden.includes(part);
    if (part.hidden === hides) continue;
    part.hidden = hides;
    // Some chips only fade.
    if (part.matches(".chip")) $("input", part).disabled = hides;
  }
  for (const input of $$("input:checked", form)) {
    if (controls.has(input.name) && fields[input.name] !== input.value) input.checked = false;
  }
  for (const [name, inputs] of controls) {
    const [typed, answer] = [inputs.get(TYPED), fields[name]];
    if (typed && typed.value !== (answer ?? "")) typed.value = answer ?? "";
    if (inputs.has(answer)) inputs.get(answer).checked = true;
  }
}

/** @type {(form: HTMLFormElement, fields: Fields, name: string) => string} A choice in its control's words. */
export function labelOf(form, fields, name) {
  const input = inputFor(form, name, fields[name]);
  if (!input || !fields[name]) return "";
  return isTapped(input)
    ? (input.getAttribute("aria-label") ?? input.parentElement.textContent.trim())
    : fields[name];
}
