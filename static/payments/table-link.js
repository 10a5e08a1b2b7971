// A summary may not give the table's link to a watcher. A phone that has opened it remembers it.
import { $, $$ } from "../web/dom.js";

/** @type {(table: string) => string} */
const stored = (table) => `mejapop-table-${table}`;

function linkSummary() {
  for (const link of $$("a[data-table-link][hidden]")) {
    const href = localStorage.getItem(stored(link.dataset.tableLink));
    if (href) Object.assign(link, { href, hidden: false });
  }
}

try {
  const own = $("meta[name=table-link]");
  if (own) localStorage.setItem(stored(own.dataset.table), own.content);
  linkSummary();
  document.addEventListener("redrawn", linkSummary);
} catch {
  // Where storage is refused, the summary still says where the rest is.
}
