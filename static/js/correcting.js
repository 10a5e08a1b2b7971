// A correction has a page of its own, and is saved only with a signal.
"use strict";

on("entered", "[data-save]", async (form, { detail: { fields } }) => {
  const box = $(".review", form);
  try {
    const response = await fetch(form.dataset.save, {
      method: "POST",
      headers: { "HX-Request": "true", "X-CSRFToken": csrfToken() },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(8000),
    });
    const html = await response.text();
    if (response.ok) return location.replace(form.dataset.then);
    if (response.status >= 500) return sheets.unreviewed(box);
    box.innerHTML = html;
    sheets.reviewed(box);
  } catch {
    // Save stays on offer with the same request key, so trying again cannot do it twice.
    sheets.unreviewed(box);
  }
});

addEventListener("pageshow", () => {
  const form = $("[data-save]");
  form.lastCell = $("[name=cell]:checked", form);
  form.lastCell?.scrollIntoView({ block: "nearest", inline: "center" });
  sheets.changed(form);
});
