// The scores-only view: arranges the chairs so that their totals are as large as the screen allows.
import { $, $$, on } from "../web/dom.js";

// The shares of a chair's width and height that its total, and its name, may take. A name's
// `width` sets the size of its letters, and its `line` the room for all of them.
const TOTAL = { width: 0.86, height: 0.54 };
const NAME = { width: 0.13, height: 0.2, line: 0.68 };
// In ems. Short totals are given this much, so that the chairs do not move after the first hand.
const NARROWEST = 3.3;

const board = $("#board");

/** @type {(text: HTMLElement) => number} */
const emsOf = (text) => text.offsetWidth / parseFloat(getComputedStyle(text).fontSize);

function fit() {
  const { width, height } = $(".table").getBoundingClientRect();
  const totals = $$(".chair > b");
  const widest = Math.max(NARROWEST, ...totals.map(emsOf));
  const layouts = totals.map((_total, index) => {
    const columns = index + 1;
    const [across, down] = [width / columns, height / Math.ceil(totals.length / columns)];
    return {
      columns,
      total: Math.min((across * TOTAL.width) / widest, down * TOTAL.height),
      name: Math.min(across * NAME.width, down * NAME.height),
    };
  });
  const [{ columns, total, name }] = layouts.sort((one, other) => other.total - one.total);
  board.style.cssText = `--columns: ${columns}; --total: ${total}px; --name: ${name}px`;
  board.style.setProperty("--room", `${(width / columns) * NAME.line}px`);
  for (const text of $$(".who strong:not([aria-hidden])")) {
    text.style.setProperty("--ems", String(emsOf(text)));
  }
}

new ResizeObserver(fit).observe($(".table"));
document.addEventListener("board", fit);

// An iPhone has no full screen for a page, and there the button stays hidden.
/* eslint-disable floor/script */
$("#full-screen").hidden = !document.fullscreenEnabled;
on("click", "#full-screen", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
