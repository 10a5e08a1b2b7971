// Moves the key from the address bar into the form. The tab keeps it until it is used, so that
// neither a reload nor a change of language loses it.
"use strict";

const KEPT = "join";

function takeKey() {
  const key = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  const field = $("#join").elements.code;
  field.value = key || field.value || sessionStorage.getItem(KEPT) || "";
  $("#invited").hidden = !key;
  $("#paste").hidden = Boolean(key);
  if (key) sessionStorage.setItem(KEPT, key);
}

takeKey();
addEventListener("hashchange", takeKey);
on("submit", "#join", () => sessionStorage.removeItem(KEPT));
