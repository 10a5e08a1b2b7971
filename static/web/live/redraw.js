// Brings part of a page up to date in place. Whatever is still there stays the same element, so
// typing, focus, scrolling and a tap in progress all carry on. `data-keep` exempts an element.
import { $$ } from "../dom.js";

const SETTLE_MS = 400;
// Two people often go to tick the same payment, and the slower would take it back.
const TICKED_MS = 1500;
const SETTLING = "data-settling";
const SLACK = 8;
const CONTROLS = "a, button, label, summary";

/** @type {(node: Node) => boolean} */
const isExempt = (node) => node instanceof Element && node.hasAttribute("data-keep");

/** @type {(node: Node) => string} */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (isExempt(node)) return `kept ${node.nodeName} ${node.id}`;
  const typed =
    node instanceof HTMLInputElement && !["hidden", "radio", "checkbox"].includes(node.type);
  const marks = [
    "id",
    "name",
    "href",
    "action",
    "data-sends",
    "data-opens",
    ...(typed ? [] : ["value"]),
  ];
  return node.nodeName + marks.map((name) => node.getAttribute(name));
}

/** @type {(shown: Node, fresh: Node) => void} */
export function patch(shown, fresh) {
  if (isExempt(shown) || shown.isEqualNode(fresh)) return;
  if (!(shown instanceof Element && fresh instanceof Element)) {
    shown.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (["open", SETTLING].includes(name) || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  patchChildren(shown, fresh);
}

/** @type {(shown: Element, fresh: Element) => void} */
function patchChildren(shown, fresh) {
  const old = [...shown.childNodes];
  const names = old.map(identity);
  /** @type {(nodes: ChildNode[]) => void} */
  const drop = (nodes) => nodes.forEach((node) => isExempt(node) || node.remove());
  let next = 0;
  for (const child of [...fresh.childNodes]) {
    // Text matches only in its place, or the space after a new element would use up the old ones.
    const found = names.indexOf(identity(child), next);
    if (found < 0 || (found > next && !(child instanceof Element))) {
      shown.insertBefore(child, old[next] ?? null);
    } else {
      drop(old.slice(next, found));
      patch(old[found], child);
      next = found + 1;
    }
  }
  drop(old.slice(next));
}

// Where a control is and, if it sends a form, what it offers to send.
/** @type {(control: Element) => {top: number, offer?: string}} */
const look = (control) => ({
  top: control.getBoundingClientRect().top,
  offer:
    "form" in control && control.form && control.textContent + control.getAttribute("aria-checked"),
});

/**
 * Patches, then holds off taps for a moment from the controls that came, moved or changed their
 * meaning, because a finger may be on its way to what was there.
 * @type {(shown: Element, fresh: Element) => void}
 */
export function redraw(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const looks = () => new Map($$(CONTROLS, shown).map((control) => [control, look(control)]));
  const before = looks();
  patch(shown, fresh);
  window.htmx?.process(shown);
  for (const [control, { top, offer }] of looks()) {
    const was = before.get(control);
    if (was && Math.abs(top - was.top) < SLACK && offer === was.offer) continue;
    control.setAttribute(SETTLING, "");
    const ticked = offer !== was?.offer && control.matches("[aria-checked=true]");
    setTimeout(() => control.removeAttribute(SETTLING), ticked ? TICKED_MS : SETTLE_MS);
  }
  document.dispatchEvent(new Event("redrawn"));
}
