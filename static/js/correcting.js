// A correction has a page of its own, and is saved only with a signal.
"use strict";

on("entered", "[data-save]", async (form, { detail: { fields } }) => {
  const box = $(".review", form);
  const { status, html } = await postFields(form.dataset.save, fields);
  // A Wi-Fi login page answers 200 too.
  if (status === 200 && parseHtml(html).getElementById("scores")) return location.replace(form.dataset.then);
  // Save stays on offer with the same request key, so trying again cannot do it twice.
  if (!(status >= 400 && status < 500)) return sheets.unreviewed(box);
  box.innerHTML = html;
  sheets.reviewed(box);
});

addEventListener("pageshow", () => {
  const form = $("[data-save]");
  form.lastCell = $("[name=cell]:checked", form);
  form.lastCell?.scrollIntoView({ block: "nearest", inline: "center" });
  sheets.changed(form);
});
