// The set-up page: presets, known names, shuffling and the time zone.
"use strict";

const setup = $("#setup");
const seats = () => $$(".seats > :not([hidden]) > [type=text]");

function markSeated() {
  const seated = seats().map((seat) => seat.value.trim());
  for (const name of $$(".known")) name.ariaPressed = seated.includes(name.value);
}

function forgetError(input) {
  if (!input.hasAttribute("data-aside")) return;
  input.removeAttribute("aria-invalid");
  document.getElementById(`${input.name}-error`)?.remove();
}

function sit(seat, name) {
  seat.value = name;
  forgetError(seat);
  markSeated();
}

on("click", ".offer", ({ value, dataset }) => {
  const fields = setup.elements;
  fields.preset.value = value;
  fields.base.value = dataset.base;
  fields.other_base.value = dataset.other;
  fields.currency.value = dataset.currency;
  follow();
});

// A name goes to the first free seat, and a second tap gets them up again.
on("click", ".known", ({ value: name }) => {
  const own = seats().find((seat) => seat.value.trim() === name);
  const seat = own ?? seats().find((free) => !free.value.trim());
  if (seat) sit(seat, own ? "" : name);
});

on("click", "#shuffle", () => {
  const names = seats().map((seat) => seat.value);
  for (const seat of seats()) sit(seat, names.splice(Math.random() * names.length, 1)[0]);
});

on("input", "#setup input", (input) => {
  forgetError(input);
  markSeated();
});

// The keyboard's Enter moves on. It never starts the session, as that locks the rules.
on("keydown", "#setup [type=text]", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const order = [...seats(), $("#start")];
  if (order.includes(input)) order[order.indexOf(input) + 1].focus();
  else input.blur();
});

on("followed", "#setup", () => {
  if ($("[hidden] [name=dealer]:checked")) setup.elements.dealer.value = "0";
  markSeated();
});

setup.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
markSeated();
for (const chosen of $$(".line :checked, .offer[aria-pressed=true]")) {
  chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
}
if ($("#house-rules[data-open]")) openDialog($("#house-rules"));
