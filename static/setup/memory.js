// Keeps a form's draft in the tab, through a reload, Back and a change of language.

/** @typedef {{draft: string, page?: string, sent?: boolean}} Kept */

const storageKey = (address) => `mejapop-draft:${address}`;

/** @type {(address: string, kept: Kept) => void} */
export function keep(address, kept) {
  try {
    sessionStorage.setItem(storageKey(address), JSON.stringify(kept));
  } catch {
    // Where storage is refused, the form still works.
  }
}

/** @type {(address: string) => Kept | null} */
export function recall(address) {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(address)));
  } catch {
    return null;
  }
}

/** Whether a link led here. A change of language is a visit too, but from this very page. */
export const cameByLink = () =>
  performance.getEntriesByType("navigation")[0]?.type === "navigate" && document.referrer !== location.href;
