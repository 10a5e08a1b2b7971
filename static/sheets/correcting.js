// A correction has a page of its own, and is saved only with a signal.
import { navigate } from "../page/dialogs.js";
import { $, $$ } from "../page/dom.js";
import { postFields } from "../page/requests.js";
import { answerOf, isTapped } from "./draft.js";
import { showReview, showUnreviewed } from "./review.js";
import { start } from "./sheet.js";

const form = $("[data-save]");

// On a slow signal the page can be tapped before this script has come.
const isChanged = (input) =>
  isTapped(input) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue;
const early = $$("input[name]", form)
  .filter((input) => isChanged(input) && (input.checked || input.type !== "radio"))
  .map((input) => [input.name, answerOf(input)]);
const sheet = start(form, {});
for (const [name, answer] of early) sheet.choose(name, answer);

form.addEventListener("entered", async ({ detail: { fields } }) => {
  // A tap while the save is on its way would show something other than what is saved.
  form.toggleAttribute("inert", true);
  const { status, html } = await postFields(form.dataset.save, fields);
  if (status === 200) {
    sheet.forget();
    return navigate(form.dataset.then, { replace: true });
  }
  form.removeAttribute("inert");
  if (status < 500) showReview(form, html);
  // Save stays on offer with the same request key, so trying again cannot do it twice.
  else showUnreviewed(form);
});

addEventListener("pageshow", ({ persisted }) => persisted && sheet.review({ scrolls: false }));
