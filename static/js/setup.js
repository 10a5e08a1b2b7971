// The set-up page: presets, errors and the time zone.
"use strict";

const setup = $("#setup");

function forgetError(input) {
  if (!input.hasAttribute("data-aside")) return;
  input.removeAttribute("aria-invalid");
  document.getElementById(`${input.name}-error`)?.remove();
}

function setBase({ base, other = "", currency = "" }) {
  setup.elements.base.value = base;
  setup.elements.other_base.value = other;
  setup.elements.currency.value = currency;
}

on("click", ".offer", ({ value, dataset }) => {
  setup.elements.preset.value = value;
  setBase(dataset);
  follow();
});

// Stakes that came with a preset belong to its game.
setup.addEventListener("input", ({ target }) => {
  if (target.name === "game" && $(".offer[aria-pressed=true]")) setBase({ base: "points" });
});

on("input", "#setup input", forgetError);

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
for (const chosen of $$(".line :checked, .offer[aria-pressed=true]")) {
  chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
}
if ($("#house-rules[data-open]")) openDialog($("#house-rules"));
