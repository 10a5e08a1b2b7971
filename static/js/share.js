// Runs each time the Share sheet arrives, so it listens only on that sheet's own elements.
"use strict";

for (const button of $$("[data-send]")) {
  const { send: url, title } = button.dataset;
  button.hidden = !navigator.share;
  // It rejects when the person thinks better of it.
  button.onclick = () => navigator.share({ title, url }).catch(() => {});
}

for (const form of $$(".replace form")) {
  // A second tap would go to the address that the first has just replaced.
  form.onsubmit = () => { $("button", form).disabled = true; };
}

for (const summary of $$(".links summary")) {
  summary.onclick = () => setTimeout(() => summary.parentNode.scrollIntoView({ block: "nearest" }));
}
