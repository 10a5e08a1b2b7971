// Keeps a form's draft in the tab, through a reload, Back and a change of language.
import { store, stored } from "../web/storage.js";

/** @typedef {{draft: string, page?: string, sent?: boolean}} Kept */

const storageKey = (address) => `mejapop-draft:${address}`;

/** @type {(address: string, kept: Kept) => void} */
export const keep = (address, kept) => store(storageKey(address), kept);

/** @type {(address: string) => Kept | null} */
export const recall = (address) => stored(storageKey(address));

/** Whether a link led here. A change of language is a visit too, but from this very page. */
export const cameByLink = () =>
  performance.getEntriesByType("navigation")[0]?.type === "navigate" &&
  document.referrer !== location.href;
