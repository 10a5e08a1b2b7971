// What set-up adds to a house-rules form: presets, the first dealer, errors and the time zone.
import { markSeated, seats } from "./seats.js";
import { openDialog } from "../web/dialogs.js";
import { $, $$, on } from "../web/dom.js";
import { choosePreset, reset, resumed, undoReset } from "./rules-form.js";

const setup = $("form#setup");

// A dealer whose chair is gone is still in the draft, and returns with the chair.
function showSeats() {
  if ($("[hidden] [name=dealer]:checked")) setup.elements.dealer.value = "0";
  markSeated();
}

on("shown", "#setup", showSeats);
on("click", "button.offer", ({ value }) => choosePreset(value));
on("click", "#reset", reset);
on("click", "#undo-reset", undoReset);

on("input", "#setup input[data-aside]", (input) => {
  input.removeAttribute("aria-invalid");
  document.getElementById(`${input.name}-error`)?.remove();
});

// The keyboard's Enter moves on. It never starts the session, as that locks the rules.
on("keydown", "#setup [type=text]", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const order = [...seats(), $("#start")];
  if (order.includes(input)) order[order.indexOf(input) + 1].focus();
  else input.blur();
});

showSeats();
setup.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
for (const chosen of $$(".line :checked, .offer[aria-pressed=true]")) {
  chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
}
if ($("#house-rules[data-open]") && !resumed) openDialog($("dialog#house-rules"));
