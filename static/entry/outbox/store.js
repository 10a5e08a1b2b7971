// Every change from a board waits on the phone until the server has answered for it.
import { $, parseHtml } from "../../web/dom.js";

/**
 * @typedef {object} Entry
 * @property {string} id "mejapop:", its session, ":" and when it was entered, which gives the order.
 * @property {Fields} fields Those of `save`.
 * @property {string} words What was tapped.
 * @property {string} board The address of its session's board.
 * @property {string} [table] Its table's id.
 * @property {string} [title] Its table's name and its session's date.
 * @property {string} [then] Where to go once it is saved.
 * @property {boolean} [sent] It may have arrived.
 * @property {string} [reply] The refusal or question that holds it.
 */

// One item an entry, so that two tabs cannot write over each other's.
const ID = /^mejapop:\w+:\d+$/;

const changed = () => document.dispatchEvent(new Event("outbox"));

/** @type {(id: string) => Entry | null} */
export const read = (id) => JSON.parse(localStorage.getItem(id));

/** @type {(entry: Entry) => string} */
export const sessionOf = ({ id }) => id.split(":")[1];

/** @type {(entry: Entry) => number} */
export const secondsWaited = ({ id }) => Math.round((Date.now() - Number(id.split(":")[2])) / 1000);

/** @type {(entry: Entry) => boolean} */
export const isResult = ({ fields }) =>
  ["win", "draw", "false_win", "scores"].includes(fields.type);

/** @type {(key: string) => string} The request key that takes this one back. */
export const withdrawal = (key) => `${key}-back`;

/** @type {(session?: string) => Entry[]} One session's, or all, in the order entered. */
export function entries(session) {
  try {
    const all = Object.keys(localStorage)
      .filter((id) => ID.test(id))
      .sort()
      .map(read);
    return all.filter((entry) => entry && (!session || sessionOf(entry) === session));
  } catch {
    // A browser that refuses storage has nothing waiting, and can still watch.
    return [];
  }
}

/** @type {(session: string, entry: Omit<Entry, "id">) => void} */
export function add(session, entry) {
  const place = Math.max(Date.now(), Number(entries(session).at(-1)?.id.split(":")[2] ?? 0) + 1);
  const id = `mejapop:${session}:${place}`;
  localStorage.setItem(id, JSON.stringify({ ...entry, id }));
  changed();
}

/**
 * Changes an entry, or with no changes removes it, unless it has gone or been taken back since.
 * @type {(entry: Entry, changes?: Partial<Entry>) => void}
 */
export function update({ id, fields }, changes) {
  const stored = read(id);
  if (stored?.fields.key !== fields.key) return;
  if (changes) localStorage.setItem(id, JSON.stringify({ ...stored, ...changes }));
  else localStorage.removeItem(id);
  changed();
}

/** @type {(entry: Entry) => void} */
export const remove = (entry) => update(entry);

/** @type {(entry: Entry, fields: Fields) => void} Lets a held entry go on. */
export const resume = (entry, fields) =>
  update(entry, { fields: { ...entry.fields, ...fields }, reply: null });

/** @type {(entry: Entry) => void} */
export function takeBack(entry) {
  const { key, seen, mine } = entry.fields;
  // The server must hear of a clashing hand's fate, to place the entries behind it.
  const drop =
    isResult(entry) &&
    $("input[name='answer.clash'][value^=drop]", parseHtml(entry.reply ?? ""))?.value;
  if (drop) return resume(entry, { "answer.clash": drop });
  if (!entry.sent || entry.reply) return remove(entry);
  // It may have arrived, so only the server can take it back.
  const fields = {
    action: "withdraw",
    of: key,
    key: withdrawal(key),
    seen,
    mine: `${mine} ${key}`,
  };
  update(entry, { fields, sent: false, then: null });
}

/** @type {(entry: Entry) => boolean} Whether it is on its way out. */
export const isLeaving = ({ fields, reply }) =>
  fields.action === "withdraw" || (!reply && /^drop/.test(fields["answer.clash"]));
