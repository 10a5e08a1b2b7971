// The win sheet's side of a count: its grid, the line about the count, and counting again.
import { $, $$, parseHtml, textOf } from "../web/dom.js";
import { request } from "../web/requests.js";
import { layoutOf } from "./draft.js";

/** @type {(form: HTMLFormElement) => import("./win.js").Grid} */
export function gridOf(form) {
  const cells = [...layoutOf(form).controls.get("cell").keys()].map(String);
  const columns = (source = "self") =>
    cells
      .filter((cell) => cell.startsWith(`${source}:`))
      .map((cell) => Number(cell.slice(source.length + 1)));
  const { limit, openEnded } = $("[data-limit]", form).dataset;
  return { columns, limit: Number(limit), openEnded: openEnded !== undefined };
}

/**
 * What the page knows about the hand that it was saved with.
 * @type {(form: HTMLFormElement) => {hasTiles?: boolean, html?: string}}
 */
export function savedHand(form) {
  const saved = $("[data-saved-hand]", form);
  return { hasTiles: saved?.hasAttribute("data-tiles"), html: saved?.innerHTML };
}

/** @type {(form: HTMLFormElement, win: import("./win.js").Win) => boolean} */
export const wantsCount = (form, { count, result }) =>
  count === "counting" ||
  Boolean($("[data-hand]", form) && result?.count && result.html === undefined);

/** @type {(form: HTMLFormElement, query: Fields) => Promise<import("./win.js").Result>} */
export async function countAgain(form, query) {
  const { status, html } = await request(
    `${$(".count", form).dataset.url}?${new URLSearchParams(query)}`,
  );
  if (!(status < 500)) return {};
  if (status !== 200) return { needs: textOf(html) };
  const reply = $("[data-count], [data-needs]", parseHtml(html));
  if (!reply?.dataset.count) return { needs: reply?.dataset.needs || reply?.textContent.trim() };
  return { count: JSON.parse(reply.dataset.count), html };
}

const drawnHands = new WeakMap();

/** @type {(form: HTMLFormElement, win: import("./win.js").Win) => void} */
export function drawCount(form, { count, result, countsFei, source, column }) {
  const panel = $(".count", form);
  const hand = $("[data-hand]", panel);
  const html = (count === "used" && result.html) || "";
  if (!count && panel.hidden) return;
  panel.hidden = !count;
  for (const part of $$("[data-when]", panel)) part.hidden = part.dataset.when !== count;
  if (hand && drawnHands.get(hand) !== html) hand.innerHTML = html;
  if (hand) drawnHands.set(hand, html);
  const words = $("[data-counted]", panel);
  words.textContent = hand && html ? "" : (result?.count?.words ?? words.dataset.counted);
  $("[data-cause]", panel).textContent = result?.needs ?? "";
  for (const label of $$("[data-counts-fei]", form))
    label.hidden = label.dataset.countsFei !== String(countsFei);

  const grid = $("[data-limit]", form);
  // A count may light another square than the one tapped, and a double tap would then overrule it.
  grid.toggleAttribute("data-once", Boolean(count));
  for (const line of $$("[data-source]", grid)) {
    line.classList.toggle("unvalued", column === undefined && line.dataset.source === source);
  }
}
