// A win's value. It can be given in four ways, and the draft keeps them all. The first of these that
// is there decides: the Limit hand chip, an exact value, a column of the grid, a count.
// Nothing here is scored or changed in place.

/**
 * @typedef {object} Count As the picker gives it.
 * @property {string} source
 * @property {number} value
 * @property {boolean} limit_hand
 * @property {boolean} [robbed_kong]
 * @property {number | null} fei The winner's.
 * @property {string} counted The hand, as the server writes it.
 * @property {string} [words]
 *
 * @typedef {{count?: Count, html?: string, needs?: string}} Result Empty if no answer came.
 *
 * @typedef {object} WinParts
 * @property {string} [source] "self", or the discarder.
 * @property {number} [column] Tapped by hand.
 * @property {number} [lit] The column that stays lit while the hand is counted again.
 * @property {Count} [hand] The count that every later one starts from.
 * @property {Record<string, Result>} [results] Of counting that hand, for each winner and source.
 * @property {string} [ownFei] The winner's fei, if the user has overruled the count.
 *
 * @typedef {import("./draft.js").Draft & WinParts} WinDraft
 *
 * @typedef {object} Grid
 * @property {(source?: string) => number[]} columns
 * @property {boolean} openEnded The last column stands for any higher value too.
 * @property {number} limit What a limit hand is worth.
 *
 * @typedef {{value: number, limit_hand: boolean, typed?: boolean}} OwnValue
 *
 * @typedef {object} Win
 * @property {Fields} chosen What the controls show.
 * @property {Fields} unseen Sent as well: the count, and its value where the grid stops short of it.
 * @property {string} [source]
 * @property {number} [value]
 * @property {number} [column]
 * @property {Result} [result]
 * @property {boolean} countsFei
 * @property {"used" | "aside" | "sourceless" | "counting" | "refused" | "unanswered"} [count]
 */

const OTHER = "with.exact";
const NOT_BY_HAND = { [OTHER]: "", limit_hand: "" };

/** @type {(draft: WinDraft, chosen: Fields) => WinDraft} */
const withChosen = (draft, chosen) => ({ ...draft, chosen: { ...draft.chosen, ...chosen } });
const typedNumber = (text = "") => (text.trim() ? Number(text.normalize("NFKC")) : NaN);
/** @type {(draft: WinDraft) => string} */
const feiOf = ({ chosen }) => `fei.${chosen.winner}`;

/** @type {(draft: WinDraft) => string} */
export const resultKey = ({ chosen, source }) => `${chosen.winner}:${source}`;

/**
 * The draft of a new, saved or waiting win. One that was counted keeps its value.
 * @param {Fields} chosen
 * @param {{counted?: string, hasTiles?: boolean, html?: string}} saved
 * @returns {WinDraft}
 */
export function openWin(chosen, { counted, hasTiles, html }) {
  const [source, column] = chosen.cell?.split(":") ?? [];
  const draft = { chosen, source, column: source ? Number(column) : undefined };
  if (!counted) return draft;
  const value = chosen[OTHER] ? typedNumber(chosen.exact) : draft.column;
  const fei = hasTiles && chosen[feiOf(draft)] ? Number(chosen[feiOf(draft)]) : null;
  return useCount(
    draft,
    { source, value, limit_hand: Boolean(chosen.limit_hand), fei, counted },
    html,
  );
}

/** @type {(draft: WinDraft, count: Count, html?: string) => WinDraft} */
export function useCount(draft, count, html) {
  /** @type {WinDraft} */
  const next = { ...backToCount(draft), source: count.source, hand: count, ownFei: undefined };
  next.results = { [resultKey(next)]: { count, html } };
  // Fei that are in the hand go with it to another winner.
  return count.fei == null ? next : withChosen(next, { [feiOf(next)]: undefined });
}

/** @type {(draft: WinDraft) => WinDraft} Also tries again where no answer came. */
export const backToCount = (draft) =>
  withChosen({ ...askAgain(draft), column: undefined }, NOT_BY_HAND);

/** @type {(draft: WinDraft) => WinDraft} */
function askAgain(draft) {
  const answered = Object.entries(draft.results ?? {}).filter(
    ([, { count, needs }]) => count || needs,
  );
  return { ...draft, results: Object.fromEntries(answered) };
}

/** @type {(draft: WinDraft, name: string, answer: string, before: Win) => WinDraft} */
export function chooseInWin(draft, name, answer, before) {
  const next = withChosen({ ...draft, lit: before.column }, { [name]: answer });
  if (name === "cell") return tapCell(askAgain(next), answer, before);
  if (name === "winner") return before.count === "used" ? backToCount(next) : askAgain(next);
  if (name === feiOf(draft) && before.countsFei) return { ...draft, ownFei: answer };
  if (name === "exact") return withChosen(next, { [OTHER]: "on", limit_hand: "" });
  if (name === OTHER && answer) {
    return withChosen(next, {
      limit_hand: "",
      ...(before.count === "used" && { exact: String(before.value) }),
    });
  }
  const litByCount = name in NOT_BY_HAND && !answer && !draft.chosen[name];
  return litByCount ? { ...next, column: before.column } : next;
}

/** @type {(draft: WinDraft, cell: string, before: Win) => WinDraft} */
function tapCell(draft, cell, before) {
  const [source, digits] = cell.split(":");
  const column = Number(digits);
  const next = { ...draft, source };
  // A value that was typed first was only waiting for its row.
  const onlySource =
    column === before.column || (!draft.source && before.chosen[OTHER] && !draft.hand);
  if (!onlySource) return withChosen({ ...next, column }, NOT_BY_HAND);
  if (before.count === "used") return backToCount(next);
  return draft.hand ? next : { ...next, column: draft.column ?? column };
}

/** @type {(draft: WinDraft, grid: Grid) => Win} */
export function winOf(draft, grid) {
  const { chosen, hand } = draft;
  const source = draft.source === chosen.winner ? undefined : draft.source;
  const result = hand && source ? draft.results[resultKey(draft)] : undefined;
  const columns = grid.columns(source);
  /** @type {(value: number) => number} */
  const columnOf = (value) => columns.filter((column) => column <= value).pop() ?? columns[0];
  /** @type {(column: number) => boolean} */
  const isOpen = (column) => grid.openEnded && column === columns[columns.length - 1];
  /** @type {(column: number, value: number) => boolean} */
  const covers = (column, value) => value === column || (isOpen(column) && value > column);

  // Until the answer comes, the screen keeps the column that was lit.
  const count = result ? result.count : hand && { ...hand, value: draft.lit ?? hand.value };
  const own = ownValue(draft, grid.limit, count && columnOf(count.value));
  const sameValue = () => (own.typed ? own.value === count.value : covers(own.value, count.value));
  const used =
    Boolean(result?.count) &&
    (!own || (own.limit_hand === Boolean(count.limit_hand) && sameValue()));
  const { value, limit_hand } = (used || !own ? count : own) ?? {};
  const column =
    value === undefined
      ? undefined
      : columnOf(Number.isNaN(value) ? (draft.column ?? draft.lit) : value);
  const exact = own?.typed ? chosen.exact : value !== column ? String(value) : undefined;
  const showsExact = own?.typed || (exact && !covers(column, value));
  const fei = count?.fei ?? hand?.fei;

  return {
    chosen: {
      ...chosen,
      cell: source && column !== undefined ? `${source}:${column}` : undefined,
      limit_hand: limit_hand ? "on" : "",
      [OTHER]: showsExact ? "on" : "",
      exact,
      ...(used && count.robbed_kong && { robbed_kong: chosen.robbed_kong ?? "on" }),
      ...(fei != null && { [feiOf(draft)]: draft.ownFei ?? String(fei) }),
    },
    unseen: { counted: used ? count.counted : "", ...(exact && { [OTHER]: "on", exact }) },
    source,
    value,
    column,
    result,
    countsFei: fei != null,
    count: hand ? countState(source, result, used, own) : undefined,
  };
}

/**
 * The value given by hand, if there is one. One that is not a number yet is NaN.
 * @type {(draft: WinDraft, limit: number, countedColumn?: number) => OwnValue | undefined}
 */
function ownValue({ chosen, column }, limit, countedColumn) {
  const typed = chosen[OTHER] ? typedNumber(chosen.exact) : undefined;
  if (chosen.limit_hand) {
    // Some tables pay more for a hand above the limit.
    const value = typed > limit ? typed : Math.max(limit, column ?? countedColumn ?? 0);
    return { value, limit_hand: true, typed: typed > limit };
  }
  if (typed !== undefined) return { value: typed, limit_hand: false, typed: true };
  return column === undefined ? undefined : { value: column, limit_hand: false };
}

/** @type {(source: string, result: Result, used: boolean, own?: OwnValue) => Win["count"]} */
function countState(source, result, used, own) {
  if (!source) return "sourceless";
  if (!result) return "counting";
  if (used || own) return used ? "used" : "aside";
  return result.needs ? "refused" : "unanswered";
}
