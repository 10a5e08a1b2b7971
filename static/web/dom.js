// Finding elements, listening to them and reading HTML.

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
export const $ = (selector, root = document) => root.querySelector(selector);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/**
 * Listens on the whole document, so it also serves whatever is swapped in later.
 * @param {string} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: Event) => void} handler
 */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}

/** @type {(html: string) => Document} */
export const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html");

/** @type {(html: string) => string} */
export const textOf = (html) => parseHtml(html).body.textContent.trim();
