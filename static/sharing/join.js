// Moves the key from the address bar into the form, and says whose table it opens.
// The tab keeps the key until it is used, so that neither a reload nor a change of language loses it.
import { setAddress } from "../web/dialogs.js";
import { $, on } from "../web/dom.js";
import { postFields } from "../web/requests.js";

const KEPT = "join";
const form = $("form#join");
const field = form.elements.code;

/** @type {(key: string) => Promise<void>} */
async function nameTable(key) {
  $("#inviter").replaceChildren();
  const { status, html } = await postFields(form.action, { code: key, look: "1" });
  if (field.value !== key || ![200, 422].includes(status)) return;
  $("#inviter").innerHTML = html;
  if (status === 200) return;
  $("#invitation").hidden = true;
  $("#paste").hidden = false;
  sessionStorage.removeItem(KEPT);
}

/** @type {(address: string) => void} */
function takeKey(address) {
  const key =
    new URL(address).hash.slice(1) || (field.defaultValue ? "" : sessionStorage.getItem(KEPT));
  setAddress(location.pathname);
  if (!key) return;
  field.value = key;
  $("#invited").hidden = $("#invitation").hidden = false;
  $("#paste").hidden = true;
  nameTable(key);
  sessionStorage.setItem(KEPT, key);
}

addEventListener("hashchange", ({ newURL }) => takeKey(newURL));
on("submit", "#join", () => sessionStorage.removeItem(KEPT));
takeKey(location.href);
