// An answer about one file must not be sent with another.
"use strict";

on("change", "#import [name=file]", () => $("#result").replaceChildren());
on("htmx:afterSwap", "#result", (result) => result.scrollIntoView({ block: "center" }));
