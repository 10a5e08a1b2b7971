// Finding elements, listening to them and reading HTML.

/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S> | null} */
export const $ = (selector, root = document) => root.querySelector(selector);

/** @type {<S extends string>(selector: S, root?: ParentNode) => Found<S>[]} */
export const $$ = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/**
 * Listens on the whole document, so it also serves whatever is swapped in later.
 * @template {string} Type
 * @template {string} Selector
 * @param {Type} type
 * @param {Selector} selector
 * @param {(target: Found<Selector>, event: EventOf<Type>) => void} handler
 */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, /** @type {EventOf<Type>} */ (event));
  });
}

/** @type {(form: HTMLFormElement) => Fields} What a form with no files would send. */
export const fieldsOf = (form) => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));

/** How the page was reached: by a link ("navigate"), by "reload" or by "back_forward". */
export const arrivedBy = () =>
  /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.type;

/** @type {(html: string) => Document} */
export const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html");

/** @type {(html: string) => string} */
export const textOf = (html) => parseHtml(html).body.textContent.trim();
