// What every page loads.
import { reload, toast, toastNoSignal } from "./dialogs.js";
import { on, textOf } from "./dom.js";
import { request } from "./requests.js";
import "./taps.js";

// Sent from here, because with no signal a plain form would end on the browser's error page.
on("click", "#languages button[name=language]", async ({ form, name, value }, event) => {
  event.preventDefault();
  const body = new URLSearchParams({ [name]: value });
  const headers = { "HX-Request": "true", Accept: "text/plain" }; // So that the answer is no redirect.
  const { status, html } = await request(form.action, { method: "POST", body, headers });
  if (status === 204) reload();
  else if (status) toast(textOf(html));
  else toastNoSignal();
});
