// Talking to the server, by fetch, by htmx or by a plain form.
import { toast, toastNoSignal } from "./dialogs.js";
import { textOf } from "./dom.js";

// On every reply of ours. A Wi-Fi login page or a proxy's error page lacks it, whatever its status.
export const OURS = "X-MejaPop";
const FRAGMENT = { "HX-Request": "true" };

/** 32 hex digits. `crypto.randomUUID` is withheld on plain HTTP. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Read when sending, never kept: a page may stay open all night, and boards come from a cache.
function csrfToken() {
  const read = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  const secure = location.protocol === "https:" ? "; secure" : "";
  if (!read()) document.cookie = `csrftoken=${randomKey()}; path=/; samesite=lax${secure}`;
  return read();
}

/**
 * Empty unless our server answered.
 * @typedef {{status?: number, redirected?: boolean, headers?: Headers, html?: string}} Reply
 */

/**
 * Like `fetch`, but it never rejects, and gives up after `timeout` milliseconds.
 * Unless other `headers` are given, it asks for a fragment as htmx does.
 * @param {string} url
 * @param {RequestInit & {timeout?: number}} [options]
 * @returns {Promise<Reply>}
 */
export async function request(
  url,
  { timeout = 4000, signal, headers = FRAGMENT, ...options } = {},
) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(url, {
      headers: { ...headers, "X-CSRFToken": csrfToken() },
      signal: stop.signal,
      cache: "no-store",
      ...options,
    });
    if (!response.headers.has(OURS)) return {};
    const { status, redirected } = response;
    return { status, redirected, headers: response.headers, html: await response.text() };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(url: string, fields: Fields | string[][]) => Promise<Reply>} */
export const postFields = (url, fields) =>
  request(url, { method: "POST", body: new URLSearchParams(fields), timeout: 8000 });

/** @type {(event: Event) => void} */
function addToken({ target }) {
  const form = target.closest("form");
  if (form.method !== "post") return;
  const name = "csrfmiddlewaretoken";
  const hidden = () => Object.assign(document.createElement("input"), { type: "hidden", name });
  (form.elements[name] ?? form.appendChild(hidden())).value = csrfToken();
}

document.addEventListener("submit", addToken, true);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
  delete detail.parameters.csrfmiddlewaretoken;
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (event.detail.xhr.getResponseHeader(OURS)) return;
  event.preventDefault();
  htmx.trigger(event.target, "htmx:sendError", event.detail);
});

/** The ways in which a request by htmx can fail. */
export const FAILURES = /** @type {const} */ ([
  "htmx:responseError",
  "htmx:sendError",
  "htmx:timeout",
]);

for (const type of FAILURES) {
  document.addEventListener(type, ({ target, detail }) => {
    if (target.closest?.("[data-quiet]")) return;
    const reason = type === "htmx:responseError" && textOf(detail.xhr.responseText);
    if (reason) toast(reason);
    else toastNoSignal();
  });
}
