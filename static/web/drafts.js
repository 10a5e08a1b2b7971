// For a page whose script holds a draft, and whose template says by `hx-` attributes where it goes.
import { OURS } from "./requests.js";

/**
 * Gives the element's htmx requests their fields, and hands back each reply for the page to draw.
 * @param {HTMLElement} element With `hx-params="none"` and `hx-swap="none"`.
 * @param {() => Fields | undefined} fields Undefined when there is nothing to ask.
 * @param {(reply: import("./requests.js").Reply) => void} answered
 */
export function sendDraft(element, fields, answered) {
  /** @type {(type: string, handler: (event: HtmxEvent) => void) => void} */
  const listen = (type, handler) =>
    element.addEventListener(type, (event) => {
      if (event.target === element) handler(/** @type {HtmxEvent} */ (event));
    });

  listen("htmx:configRequest", (event) => {
    const sent = fields();
    if (sent) Object.assign(event.detail.parameters, sent);
    else event.preventDefault();
  });
  listen("htmx:afterOnLoad", ({ detail: { xhr } }) => {
    if (xhr.getResponseHeader(OURS)) answered({ status: xhr.status, html: xhr.responseText });
  });
  listen("htmx:sendError", () => answered({}));
  listen("htmx:timeout", () => answered({}));
}
