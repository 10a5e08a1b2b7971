// Brings part of a page up to date in place. Whatever is still there stays the same element, so
// typing, focus, scrolling and a tap in progress all carry on. `data-keep` exempts an element.
import { $$ } from "../page/dom.js";

const SETTLE_MS = 400;
const CONTROLS = "a, button, label, summary";

function identity(node) {
  const typed = node.nodeName === "INPUT" && !["hidden", "radio", "checkbox"].includes(node.type);
  const marks = ["id", "name", "href", "action", "data-sends", "data-opens", ...(typed ? [] : ["value"])];
  return node.nodeName + marks.map((name) => node.getAttribute?.(name));
}

const isKept = (node) => node.hasAttribute?.("data-keep");

/** @type {(shown: Node, fresh: Node) => void} */
export function patch(shown, fresh) {
  if (isKept(shown) || shown.isEqualNode(fresh)) return;
  if (!shown.tagName) return void (shown.data = fresh.data);
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  patchChildren(shown, fresh);
}

function patchChildren(shown, fresh) {
  const old = [...shown.childNodes];
  const names = old.map(identity);
  const drop = (nodes) => nodes.forEach((node) => isKept(node) || node.remove());
  let next = 0;
  for (const child of [...fresh.childNodes]) {
    // Text matches only in its place, or the space after a new element would use up the old ones.
    const found = names.indexOf(identity(child), next);
    if (found < 0 || (found > next && !child.tagName)) {
      shown.insertBefore(child, old[next] ?? null);
    } else {
      drop(old.slice(next, found));
      patch(old[found], child);
      next = found + 1;
    }
  }
  drop(old.slice(next));
}

/**
 * Patches, then holds off taps for a moment from the controls that came or moved, because a finger
 * may be on its way to what was there.
 * @type {(shown: Element, fresh: Element) => void}
 */
export function redraw(shown, fresh) {
  const places = () => new Map($$(CONTROLS, shown).map((each) => [each, each.getBoundingClientRect().top]));
  const before = places();
  patch(shown, fresh);
  htmx.process(shown);
  for (const [control, top] of places()) {
    if (Math.abs(top - before.get(control)) < 8) continue;
    control.style.pointerEvents = "none";
    setTimeout(() => control.removeAttribute("style"), SETTLE_MS);
  }
  document.dispatchEvent(new Event("redrawn"));
}
