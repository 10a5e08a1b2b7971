// The import form.
import { $, on } from "../web/dom.js";

// An answer about one file must not be sent with another. An import under way stays in sight.
on("change", "#import [name=file]", () => {
  if (!document.querySelector("#result progress")) $("#result").replaceChildren();
});

on("htmx:afterSwap", "#result", (result, { detail }) => {
  // A browser will not send a file that has been mended since it was chosen.
  if (detail.xhr.status === 422) $("#import input[name=file]").value = "";
  if (detail.requestConfig.verb === "post" || detail.xhr.status !== 200)
    result.scrollIntoView({ block: "center" });
});
