// The import form.
import { $, on } from "../web/dom.js";

// An answer about one file must not be sent with another.
on("change", "#import [name=file]", () => $("#result").replaceChildren());

on("htmx:afterSwap", "#result", (result, { detail }) => {
  // A browser will not send a file that has been mended since it was chosen.
  if (detail.xhr.status === 422) $("#import input[name=file]").value = "";
  result.scrollIntoView({ block: "center" });
});
