// Sends waiting entries from whichever page is open: each session's in order, and each once.
import { postFields } from "../../web/requests.js";
import {
  entries,
  isResult,
  remove,
  resume,
  secondsWaited,
  sessionOf,
  update,
  withdrawal,
} from "./store.js";

const RETRY = 3000;
const REFUSALS = [400, 403, 404, 409, 413, 422];

/** @type {Map<string, Promise<void>>} */
const running = new Map();

/** @type {(type: string, detail: unknown) => void} */
const tell = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));

/**
 * Tells the document `delivered` or `undelivered` for each entry that it tries.
 * @param {string} session
 * @returns {Promise<void>} Resolves when no more can be sent for now.
 */
export function send(session) {
  if (!running.has(session))
    running.set(
      session,
      drain(session).finally(() => running.delete(session)),
    );
  return running.get(session);
}

export const sendAll = () => new Set(entries().map(sessionOf)).forEach((session) => send(session));

/** @type {(session: string) => Promise<void>} */
async function drain(session) {
  for (;;) {
    const queue = entries(session);
    const entry = queue.find(
      ({ fields }) => !queue.some((other) => other.fields.key === fields.result),
    );
    if (!entry || entry.reply) return;
    const results = queue.slice(queue.indexOf(entry) + 1).filter(isResult);
    if (!(await deliver(entry, results))) return tell("undelivered", { entry });
  }
}

/**
 * Resolves to whether the server answered for it.
 * @type {(entry: WaitingEntry, laterResults: WaitingEntry[]) => Promise<boolean>}
 */
async function deliver(entry, laterResults) {
  const { fields } = entry;
  update(entry, { sent: true });
  const own = `${fields.mine} ${fields.result ?? ""}`.split(" ").filter(Boolean);
  const mine = own.flatMap((key) => [key, withdrawal(key)]).join(" ");
  const queued = { mine, later: `${laterResults.length}`, waited: `${secondsWaited(entry)}` };
  const { status, html } = await postFields(`${entry.board}save`, { ...fields, ...queued });
  if (status === 200) {
    // In this order, so that no sheet opens on an old board without knowing of this entry.
    tell("delivered", { entry, html });
    remove(entry);
  } else if (status === 409 && followsItsResult(entry, html) && laterResults.length) {
    resume(entry, { result: laterResults[0].fields.key });
  } else if (REFUSALS.includes(status)) {
    // Answers that led to a refusal are asked for again.
    const kept = Object.entries(fields).filter(
      ([name]) => status !== 422 || !name.startsWith("answer."),
    );
    update(entry, { reply: html, fields: Object.fromEntries(kept) });
  } else {
    return false;
  }
  return true;
}

// A bonus whose round is in doubt lets its hand's result go first, and then joins it unasked.
/** @type {(entry: WaitingEntry, question: string) => boolean} */
function followsItsResult(entry, question) {
  const { action, just_finished: late, result } = entry.fields;
  return (
    action === "log" && !isResult(entry) && !late && !result && question.includes('"answer.clash"')
  );
}

setInterval(sendAll, RETRY);
document.addEventListener("signal", sendAll);
addEventListener("online", sendAll);
