// What has been chosen on a form with house rules. mejapop/setup/draft.py explains its fields.
// A draft never changes: each choice makes a new one.

const STAKE = ["base", "other_base", "currency"];

/** @type {(text: string) => Fields} */
export const read = (text) => Object.fromEntries(new URLSearchParams(text));

/** @type {(draft: Fields) => string} Equal drafts are written alike. */
export const write = (draft) => new URLSearchParams(Object.entries(draft).sort()).toString();

/** @type {(draft: Fields, wanted: (key: string) => boolean) => Fields} */
export const only = (draft, wanted) =>
  Object.fromEntries(Object.entries(draft).filter(([key]) => wanted(key)));

/** @type {(key: string) => boolean} */
export const isOrigin = (key) => key.startsWith("origin:");

/** @type {(name: string) => boolean} Whether a preset or another game can change this input. */
export const followsPreset = (name) => name.startsWith("rules-") || STAKE.includes(name);

/** @type {(game: string, name: string) => string} */
const keyOf = (game, name) =>
  /^(rules-|preset$|chairs$|table-from$)/.test(name) ? `${game}:${name}` : name;

/** @type {(draft: Fields, game: string, name: string, text?: string) => Fields} With no text, it is unset. */
export function set(draft, game, name, text) {
  const key = keyOf(game, name);
  return text === undefined ? only(draft, (other) => other !== key) : { ...draft, [key]: text };
}

/** @type {(draft: Fields, game: string, name: string) => string | undefined} */
export const get = (draft, game, name) => draft[keyOf(game, name)];

/** @type {(draft: Fields, game: string) => Fields} The game's preset as it is, with nothing set by hand. */
export const withoutChanges = (draft, game) =>
  only(
    draft,
    (key) => !STAKE.includes(key) && (key === `${game}:preset` || !key.startsWith(`${game}:`)),
  );

/** @type {(draft: Fields) => string} The choices that decide what lies beneath those set by hand. */
export const basisOf = (draft) =>
  write(only(draft, (key) => /^(game|table)$|:(preset|table-from)$/.test(key)));
