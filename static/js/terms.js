// Keeps a house-rules form in step with the server, without touching what is being typed.
// The server answers each change with the whole form, and only these parts are taken from it:
// [data-redrawn] is replaced, [data-live] takes its contents, [data-when] is shown or hidden.
"use strict";

function follow() {
  clearTimeout(follow.timer);
  htmx.trigger("#terms", "follow");
}

function takeFrom(answer) {
  const focused = document.activeElement;
  const pair = (selector, update) => {
    for (const fresh of $$(selector, answer)) {
      const shown = document.getElementById(fresh.id);
      if (shown) update(shown, fresh);
    }
  };
  pair("[data-redrawn]", (shown, fresh) => shown.replaceWith(fresh));
  pair("[data-when]", (shown, fresh) => (shown.hidden = fresh.hidden));
  pair("[id][aria-invalid]", (shown, fresh) => (shown.ariaInvalid = fresh.ariaInvalid));
  pair("[data-live]", (shown, fresh) => {
    if (shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  });
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

function showFirstError() {
  const error = $$(".error").find((box) => box.textContent && box.offsetParent && !box.closest(".bar, button"));
  error?.scrollIntoView({ block: "center" });
}

on("htmx:afterRequest", "#terms", (terms, { detail }) => {
  if (!detail.successful) return;
  takeFrom(parseHtml(detail.xhr.responseText));
  terms.dispatchEvent(new Event("followed", { bubbles: true }));
});

on("input", "form input:not([data-aside])", (input) => {
  if (!input.form.contains($("#terms"))) return;
  // A preset that has not arrived yet must not overwrite a later choice.
  if (input.name === "game" || input.name.startsWith("rules-")) input.form.elements.preset.value = "";
  if (input.value === "other" && !$("#other_base").value) return $("#other_base").focus();
  if (input.type !== "text") return follow();
  clearTimeout(follow.timer);
  follow.timer = setTimeout(follow, 300);
});

addEventListener("pageshow", () => {
  showFirstError();
  // After Back, the browser may have put earlier answers into a fresh page.
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") follow();
});
