// Keeps a form's draft in the tab, through a reload, Back and a change of language.
import { arrivedBy } from "../web/dom.js";
import { store, stored } from "../web/storage.js";

/** @typedef {{draft: string, page?: string, sent?: boolean}} StoredDraft */

/** @type {(address: string) => string} */
const storageKey = (address) => `mejapop-draft:${address}`;

/** @type {(address: string, earlier: StoredDraft) => void} */
export const keep = (address, earlier) => store(storageKey(address), earlier);

/** @type {(address: string) => StoredDraft | null} */
export const recall = (address) => stored(storageKey(address));

/** Whether a link led here. A change of language is a visit too, but from this very page. */
export const cameByLink = () => arrivedBy() === "navigate" && document.referrer !== location.href;
