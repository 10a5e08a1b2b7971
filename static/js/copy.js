// A button with data-copy="text" and data-done="message" copies that text.
// The sheet that brings this script may be opened many times, but it must listen only once.
if (!window.copying) {
  window.copying = true;
  on("click", "[data-copy]", (button) => {
    const { copy, done } = button.dataset;
    // navigator.clipboard is withheld on plain HTTP. The field goes beside the button because
    // nothing outside an open modal dialog can be selected.
    const field = Object.assign(document.createElement("textarea"), { className: "unseen", readOnly: true, value: copy });
    button.after(field);
    field.select();
    field.setSelectionRange(0, copy.length);
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    toast(copied ? done : copy);
  });
}
