// Moves the key from the address bar into the form, and says whose group it opens.
// The tab keeps the key until it is used, so that neither a reload nor a change of language loses it.
import { setAddress } from "../web/dialogs.js";
import { $, on } from "../web/dom.js";

const STORED = "join";
const form = $("form#join");
const field = form.elements.code;

const inviter = $("#inviter");

/** @type {(address: string) => void} */
function takeKey(address) {
  const key =
    new URL(address).hash.slice(1) || (field.defaultValue ? "" : sessionStorage.getItem(STORED));
  setAddress(location.pathname);
  if (!key) return;
  field.value = key;
  $("#invited").hidden = $("#invitation").hidden = false;
  $("#paste").hidden = true;
  inviter.replaceChildren();
  htmx.trigger(inviter, "invited");
  sessionStorage.setItem(STORED, key);
}

// The key opens nothing, so another can be pasted.
on("htmx:afterSwap", "#inviter", (_inviter, { detail }) => {
  if (detail.xhr.status === 200) return;
  $("#invitation").hidden = true;
  $("#paste").hidden = false;
  sessionStorage.removeItem(STORED);
});

addEventListener("hashchange", ({ newURL }) => takeKey(newURL));
on("submit", "#join", () => sessionStorage.removeItem(STORED));
// htmx would get to it only a moment later.
htmx.process(inviter);
takeKey(location.href);
