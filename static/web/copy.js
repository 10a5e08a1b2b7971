// A button with data-copy="text" and data-done="message" copies that text.
import { toast } from "./dialogs.js";
import { on } from "./dom.js";

on("click", "[data-copy]", (button) => {
  const { copy, done } = button.dataset;
  // navigator.clipboard is withheld on plain HTTP. The field goes beside the button because
  // nothing outside an open modal dialog can be selected.
  const field = Object.assign(document.createElement("textarea"), {
    className: "unseen",
    readOnly: true,
    value: copy,
  });
  button.after(field);
  field.select();
  field.setSelectionRange(0, copy.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  toast(copied ? done : copy);
});
