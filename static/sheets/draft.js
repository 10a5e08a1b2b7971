// A sheet's draft, and what follows from it: which choices apply, what is drawn and what is sent.
import { $, $$ } from "../page/dom.js";

/**
 * @typedef {Record<string, string>} Fields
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
 * @property {Set<HTMLElement>} hidden
 * @property {HTMLInputElement} [missing] The first control that still needs an answer.
 */

export const isTapped = (input) => ["radio", "checkbox"].includes(input.type);
const cellPart = ({ cell }, index) => cell?.split(":")[index];

// A part of a sheet names its conditions in data attributes. Each may rest on those before it.
const CONDITIONS = {
  between: (_part, _fields, { between }) => between,
  seating: ({ seating }, fields, { behind }) => (seating === "before") === Boolean(fields.just_finished && !behind),
  player: ({ player }, fields) => player !== (fields.winner ?? fields.payer ?? cellPart(fields, 1)),
  loser: ({ loser }, fields) => loser !== fields.winner && loser !== cellPart(fields, 0),
  rows({ rows, needed }, fields) {
    const row = cellPart(fields, 0);
    if (!row) return needed === undefined;
    return rows.split(" ").includes(/^\d+$/.test(row) ? "discard" : row);
  },
  above: ({ above }, _fields, { value = 0 }) => !(value <= above),
  chip: ({ chip }, fields) => fields[chip],
};

const controlsByForm = new WeakMap();

/** @type {(form: HTMLFormElement) => Map<string, HTMLInputElement[]>} The user's controls, by name. */
export function controlsOf(form) {
  if (!controlsByForm.has(form)) {
    const controls = new Map();
    for (const input of $$("input[name]:not([type=hidden])", form)) {
      if (!controls.has(input.name)) controls.set(input.name, []);
      controls.get(input.name).push(input);
    }
    controlsByForm.set(form, controls);
  }
  return controlsByForm.get(form);
}

/** The control that stands for this answer, if the sheet has one. */
const inputFor = (form, name, value) =>
  controlsOf(form).get(name)?.find((input) => !isTapped(input) || input.value === value);

/** @type {(input: HTMLInputElement) => string} */
export const answerOf = (input) => (input.type === "checkbox" && !input.checked ? "" : input.value);

/** @type {(form: HTMLFormElement) => Fields} What the server filled in. */
export function filledIn(form) {
  const filled = [...controlsOf(form).values()].flat().filter((input) => input.defaultChecked || !isTapped(input));
  return Object.fromEntries(filled.map((input) => [input.name, isTapped(input) ? input.value : input.defaultValue]));
}

/** @type {(form: HTMLFormElement, chosen: Fields, situation: Situation) => Screen} */
export function screenOf(form, chosen, situation) {
  const hidden = new Set();
  const shows = (input) => input && ![...hidden].some((part) => part.contains(input));
  const applying = (fields) =>
    Object.fromEntries(
      Object.entries(fields).filter(([name, value]) => value !== undefined && shows(inputFor(form, name, value))),
    );
  let fields = applying(chosen);
  for (const [name, holds] of Object.entries(CONDITIONS)) {
    for (const part of $$(`[data-${name}]`, form)) {
      if (!holds(part.dataset, fields, situation)) hidden.add(part);
    }
    fields = applying(fields);
  }
  const missing = [...controlsOf(form)].find(
    ([name, inputs]) => inputs[0].required && !fields[name]?.trim() && inputs.some(shows),
  );
  return { fields, hidden, missing: missing?.[1][0] };
}

/** @type {(form: HTMLFormElement, screen: Screen) => void} Touches only what differs, as grids are long. */
export function drawControls(form, { fields, hidden }) {
  const parts = Object.keys(CONDITIONS).map((name) => `[data-${name}]`);
  for (const part of $$(parts.join(), form)) {
    if (part.hidden === hidden.has(part)) continue;
    part.hidden = hidden.has(part);
    // Some chips only fade.
    if (part.matches(".chip")) $("input", part).disabled = part.hidden;
  }
  for (const [name, inputs] of controlsOf(form)) {
    for (const input of inputs) {
      const [property, wanted] = isTapped(input)
        ? ["checked", input.value === fields[name]]
        : ["value", fields[name] ?? ""];
      if (input[property] !== wanted) input[property] = wanted;
    }
  }
}

/** @type {(form: HTMLFormElement, fields: Fields, name: string) => string} A choice in its control's words. */
export function labelOf(form, fields, name) {
  const input = inputFor(form, name, fields[name]);
  if (!input || !fields[name]) return "";
  return isTapped(input) ? (input.getAttribute("aria-label") ?? input.parentElement.textContent.trim()) : fields[name];
}
