// The calculator's Share: the phone's own share sheet where there is one, and otherwise a copied link.
import "../web/copy.js";

/** @type {(event: Event) => void} */
function share(event) {
  const button = event.target.closest?.(".picker [data-copy]");
  if (!button || !navigator.share) return;
  event.stopPropagation();
  // It rejects when the person thinks better of it.
  navigator.share({ url: button.dataset.copy }).catch(() => {});
}

document.addEventListener("click", share, true);
