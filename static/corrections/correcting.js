// A correction has a page of its own, and is saved only with a signal.
import { navigate } from "../web/dialogs.js";
import { $ } from "../web/dom.js";
import { sendDraft } from "../web/drafts.js";
import { showReview, showUnreviewed } from "../entry/review.js";
import { start } from "../entry/sheet.js";

const form = $("form[data-sheet]");

const sheet = start(form, {});
$(".undrawn").remove();

// Until the server has answered, the entry may or may not be saved. Another choice in the meantime
// would show something other than what is stored, or add a second entry.
/** @type {Element[]} */
const locked = [];

function lock() {
  locked.push(...[...form.elements].filter((control) => !control.hasAttribute("disabled")));
  for (const control of locked) control.setAttribute("disabled", "");
  return sheet.fields();
}

sendDraft($("#saving"), lock, ({ status, html }) => {
  if (status === 200) {
    sheet.forget();
    navigate(form.dataset.then, { replace: true });
  } else if (status < 500) {
    for (const control of locked.splice(0)) control.removeAttribute("disabled");
    showReview(form, html);
  } else {
    // Save stays on offer with the same request key, so trying again cannot do it twice.
    showUnreviewed(form, form.dataset.unanswered);
  }
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted && locked.length) location.reload();
  else if (persisted) sheet.review({ scrolls: false });
});
