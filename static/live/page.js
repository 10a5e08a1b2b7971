// Any page but the board follows by fetching its own address again.
import { reload } from "../page/dialogs.js";
import { $, parseHtml } from "../page/dom.js";
import { request } from "../page/requests.js";
import { follow } from "./live.js";
import { patch, redraw } from "./redraw.js";

const PATIENCE = 10000;

let { version } = $("#stale").dataset;
let last;

async function update() {
  const { status, html } = await request(location.href, { headers: {}, timeout: PATIENCE });
  const fresh = status < 500 && parseHtml(html);
  if (!fresh || !$("main", fresh)) return undefined;
  const notice = $("#stale", fresh);
  version = notice?.dataset.version;
  // Another kind of page, or another language, needs more than new contents.
  if ((status === 200 && !notice) || fresh.documentElement.lang !== document.documentElement.lang) reload();
  else if (html !== last) show(fresh);
  last = html;
  return [403, 404].includes(status) ? "gone" : "current";
}

function show(fresh) {
  document.title = fresh.title;
  patch($(".heading"), $(".heading", fresh));
  redraw($("main"), $("main", fresh));
}

document.addEventListener("htmx:afterSwap", () => {
  last = null;
});
follow({ update, version: () => version });
