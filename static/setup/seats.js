// Filling the seats: known names, and shuffling.
import { $$, on } from "../web/dom.js";

/** The inputs of the seats that are in use. */
export const seats = () => $$(".seats > :not([hidden]) > input[type=text]");

/** Lights the known names that have a seat. */
export function markSeated() {
  const seated = seats().map((seat) => seat.value.trim());
  for (const name of $$("button.known"))
    name.setAttribute("aria-pressed", String(seated.includes(name.value)));
}

/** @type {(seat: HTMLInputElement, name: string) => void} */
function sit(seat, name) {
  seat.value = name;
  seat.dispatchEvent(new Event("input", { bubbles: true }));
}

// A name goes to the first free seat, and a second tap gets them up again.
on("click", "button.known", ({ value: name }) => {
  const own = seats().find((seat) => seat.value.trim() === name);
  const seat = own ?? seats().find((free) => !free.value.trim());
  if (seat) sit(seat, own ? "" : name);
});

on("click", "#shuffle", () => {
  const names = seats().map((seat) => seat.value);
  for (const seat of seats()) sit(seat, names.splice(Math.random() * names.length, 1)[0]);
});

on("input", ".seats", markSeated);
markSeated();
