// What every page needs: dialogs, the CSRF token, and saying so when a request fails.
"use strict";

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

// Listens on the whole document, so it also serves whatever is swapped in later.
function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}

// crypto.randomUUID is withheld on plain HTTP.
function randomKey() {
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

function toast(text) {
  const box = $("#toast");
  box.textContent = text;
  box.showPopover?.();
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => {
    box.hidePopover?.();
    box.textContent = "";
  }, 4000);
}

const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html");
const textOf = (html) => parseHtml(html).body.textContent.trim();

// Resolves to a status and a text, or to neither if no answer came.
async function request(url, { timeout = 4000, headers, ...options } = {}) {
  try {
    const response = await fetch(url, {
      ...options,
      headers: { "HX-Request": "true", ...headers },
      signal: AbortSignal.timeout(timeout),
      cache: "no-store",
    });
    return { status: response.status, html: await response.text() };
  } catch {
    return {};
  }
}

function postFields(url, fields) {
  const headers = { "X-CSRFToken": csrfToken() };
  return request(url, { method: "POST", headers, body: new URLSearchParams(fields), timeout: 8000 });
}

// The second tap of a double tap must not land on whatever has just appeared under the finger.
function shieldTap() {
  const { x, y, at } = shieldTap.last ?? {};
  if (!(performance.now() - at < 350)) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield", popover: "manual" });
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  ($$("dialog[open]").at(-1) ?? document.body).append(shield);
  shield.showPopover?.();
  setTimeout(() => shield.remove(), 350);
}

document.addEventListener("click", ({ x, y, detail: taps }) => {
  shieldTap.last = taps ? { x, y, at: performance.now() } : null;
}, true);

function openDialog(dialog, opener) {
  dialog.dispatchEvent(new CustomEvent("opening", { bubbles: true, detail: opener }));
  if (dialog.open) return;
  dialog.showModal();
  shieldTap();
}

// So that reloading the answer to a form does not send the form again.
history.replaceState(history.state, "");

on("click", "[data-closes]", (button) => button.closest("dialog").close());
on("click", "[data-opens]", (button) => openDialog(document.getElementById(button.dataset.opens), button));
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && event.clientY < dialog.getBoundingClientRect().top) dialog.close();
});

document.addEventListener("submit", ({ target: form }) => {
  if (form.method !== "post") return;
  const name = "csrfmiddlewaretoken";
  const hidden = () => Object.assign(document.createElement("input"), { type: "hidden", name });
  (form.elements[name] ?? form.appendChild(hidden())).value = csrfToken();
}, true);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
  delete detail.parameters.csrfmiddlewaretoken;
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "panel") openDialog(target);
});

for (const type of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(type, ({ target, detail }) => {
    if (target.closest?.("[data-quiet]")) return;
    toast(textOf(detail.xhr.responseText) || $("#toast").dataset.offline);
  });
}
