// Any page but the board follows by fetching its own address again.
import { reload } from "../dialogs.js";
import { $, parseHtml } from "../dom.js";
import { request } from "../requests.js";
import { follow } from "./live.js";
import { patch, redraw } from "./redraw.js";

const PATIENCE = 10000;

let { version } = $("#stale").dataset;
/** @type {string | null} */
let last;
let swaps = 0;

/** @type {(page: Document) => string} */
const languageOf = (page) => page.documentElement.lang;

/** @type {() => Promise<import("./live.js").State>} */
async function update() {
  const before = swaps;
  const { status, redirected, html } = await request(location.href, {
    headers: {},
    timeout: PATIENCE,
  });
  // The page has since shown the answer to a tap, which this may be older than.
  if (swaps !== before) return update();
  const fresh = status < 500 && parseHtml(html);
  if (!fresh || !$("main", fresh)) return undefined;
  const notice = $("#stale", fresh);
  version = notice?.dataset.version;
  // Another page, or another language, needs more than new contents.
  if (redirected || (status === 200 && !notice) || languageOf(fresh) !== languageOf(document))
    reload();
  else if (html !== last) show(fresh);
  last = html;
  return [403, 404].includes(status) ? "gone" : "current";
}

/** @type {(fresh: Document) => void} */
function show(fresh) {
  document.title = fresh.title;
  patch($(".heading"), $(".heading", fresh));
  redraw($("main"), $("main", fresh));
}

document.addEventListener("htmx:afterSwap", () => {
  swaps += 1;
  last = null;
});
follow({ update, version: () => version });
