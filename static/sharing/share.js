// The links to share, on a page of their own or in a sheet that may arrive many times.
import { $, $$, on } from "../web/dom.js";

function offerSending() {
  for (const button of $$("[data-send]")) button.hidden = !navigator.share;
}

// It rejects when the person thinks better of it.
on("click", "[data-send]", ({ dataset }) =>
  navigator.share({ title: dataset.title, url: dataset.send }).catch(() => {}),
);

// A second tap would go to the address that the first has just replaced.
on("submit", ".replace form", (form) => {
  $("button", form).disabled = true;
});

// One code shows at a time, so that a camera cannot catch the wrong one. Before iOS 17.2, a shared
// `name` does not see to that.
on("click", ".links summary", ({ parentElement: tapped }) => {
  for (const other of $$(".links > details")) other.open &&= other.contains(tapped);
  setTimeout(() => tapped.scrollIntoView({ block: "nearest" }));
});

document.addEventListener("htmx:afterSwap", offerSending);
offerSending();
