// The second tap of a double tap never lands on whatever has appeared under the finger.
// For half a second after a tap, its spot is covered while anything but the same control is there.
import { topLayer } from "./dialogs.js";
import { store, stored } from "./storage.js";

const DOUBLE_TAP_MS = 500;
const REACH = 28;
const STORED = "mejapop-tap";

const shield = document.createElement("div");
const observer = new MutationObserver(guard);
/** @typedef {{x: number, y: number, at: number, layer?: Element, control?: Element | string}} Tap */
/** @type {Tap | undefined} */
let tap;
/** @type {number} */
let frame;
/** @type {boolean} */
let swallowing;

shield.style.cssText = `position:fixed;z-index:9;margin:${-REACH}px;padding:${REACH}px`;
shield.className = "shield";

// A control that is drawn again is still the same one if it has the same id, name and value.
/** @type {(element?: Element) => Element | string} */
function identify(element) {
  const found = element?.closest("a, button, input, label, select, summary, textarea");
  const control = (found instanceof HTMLLabelElement && found.control) || (found ?? element);
  const marks = ["id", "name", "value"].map((name) => control?.getAttribute(name));
  return marks.some(Boolean) ? marks.join() : control;
}

function guard() {
  cancelAnimationFrame(frame);
  if (Math.abs(Date.now() - tap.at) >= DOUBLE_TAP_MS) {
    observer.disconnect();
    return shield.remove();
  }
  frame = requestAnimationFrame(guard);
  const layer = topLayer();
  // The hit test forces a layout, so it is spared when a sheet has opened or closed.
  const under = () =>
    document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
  if (tap.control && tap.layer === layer && identify(under()) === tap.control) shield.remove();
  // Last, because the browser restyles what comes after a new element.
  else if (shield.parentNode !== layer) layer.append(shield);
}

/** @type {(latest: Tap) => void} */
function remember(latest) {
  tap = latest;
  shield.remove();
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  frame = requestAnimationFrame(guard);
}

/** @type {(event: MouseEvent) => boolean} */
function swallow(event) {
  if (!event.detail || !(swallowing || event.target === shield)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

// Judged as the finger comes down, since the shield may be gone by the time that it lifts.
/** @type {(event: PointerEvent) => void} */
function pressed({ x, y }) {
  swallowing = shield.isConnected && Math.max(Math.abs(x - tap.x), Math.abs(y - tap.y)) <= REACH;
}

/** @type {(event: MouseEvent) => void} */
function clicked(event) {
  // A click from the keyboard counts no taps.
  if (swallow(event) || !event.detail) return;
  const { x, y } = event;
  const target = event.target.closest("*");
  const spot = { x, y, at: Date.now() };
  remember({
    ...spot,
    layer: topLayer(),
    control: target.closest("[data-once]") ? undefined : identify(target),
  });
  store(STORED, spot);
}

// The tap that led to this page.
function recall() {
  const spot = stored(STORED);
  if (!spot) return;
  remember(spot);
  guard();
}

addEventListener("pointerdown", pressed, true);
addEventListener("mousedown", swallow, true);
addEventListener("click", clicked, true);
addEventListener("pageshow", ({ persisted }) => persisted && recall());
recall();
