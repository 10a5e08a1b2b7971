// The box above Save: what is still missing, or the server's word on what the entry would do.
import { $, $$ } from "../web/dom.js";

/** @type {(form: HTMLFormElement) => HTMLElement} */
const boxOf = (form) => $(".review", form);
/** @type {(tag: string, textContent: string, className?: string) => HTMLElement} */
const element = (tag, textContent, className = "") =>
  Object.assign(document.createElement(tag), { textContent, className });

/** @type {(form: HTMLFormElement, canSave: boolean, ...contents: Element[]) => void} */
function show(form, canSave, ...contents) {
  boxOf(form).setAttribute("aria-busy", "false");
  $$(".error", form).forEach((error) => error.remove());
  boxOf(form).replaceChildren(...contents);
  $("button[data-saves]", form).disabled = !canSave;
}

/**
 * A question that has just been answered stays in view until the next review comes.
 * @type {(form: HTMLFormElement, keepsQuestions?: boolean, canSave?: boolean) => void}
 */
export function showWaiting(form, keepsQuestions, canSave) {
  if (!keepsQuestions) show(form, false);
  $("button[data-saves]", form).disabled = !canSave;
  boxOf(form).setAttribute("aria-busy", "true");
}

/** @type {(form: HTMLFormElement, option?: string) => void} */
export function showIncomplete(form, option) {
  const { missing, incomplete } = boxOf(form).dataset;
  showProblem(form, option ? `${missing} ${option}` : incomplete, "hint");
}

/** @type {(form: HTMLFormElement, text: string, className: string) => void} */
export const showProblem = (form, text, className) =>
  show(form, false, element("p", text, className));

/** @type {(form: HTMLFormElement, words?: string) => void} With no signal, the entry can still be sent later. */
export function showUnreviewed(form, words) {
  show(
    form,
    true,
    ...(words ? [element("b", words)] : []),
    element("p", boxOf(form).dataset.unreviewed, "hint"),
  );
}

/** @type {(form: HTMLFormElement, html: string, scrolls?: boolean) => void} */
export function showReview(form, html, scrolls = true) {
  const box = boxOf(form);
  const focused =
    box.contains(document.activeElement) && document.activeElement.getAttribute("name");
  show(form, false);
  box.innerHTML = html;
  const error = $(".error[data-about]", box);
  /** @type {(part: HTMLElement) => unknown} */
  const isAbout = (part) =>
    part.dataset.field.split(" ").includes(error.dataset.about) && part.offsetParent;
  const beside = error && $$("[data-field]", form).filter(isAbout).pop();
  beside?.after(error);
  $("button[data-saves]", form).disabled = !$("[data-ready]", box);
  $$("input:checked", box)
    .find((input) => input.name === focused)
    ?.focus({ preventScroll: true });
  const unanswered = $$(".question", box).find((question) => !$(":checked", question));
  if (scrolls)
    ($(".error", form) ?? unanswered ?? $(".effects", box) ?? box).scrollIntoView({
      block: "nearest",
    });
}
