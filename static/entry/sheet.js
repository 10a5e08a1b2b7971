// A sheet being filled in. A tap makes a new draft; the screen, the review and the entry come from it.
import { toastNoSignal, topLayer } from "../web/dialogs.js";
import { $, $$, on } from "../web/dom.js";
import { randomKey, request } from "../web/requests.js";
import { store, stored } from "../web/storage.js";
import { countAgain, drawCount, gridOf, savedHand, wantsCount } from "./counts.js";
import { answerOf, drawControls, inputFor, labelOf, layoutOf, screenOf } from "./draft.js";
import { drawPad, openPad, padOf, press, tapRow } from "./pad.js";
import { showIncomplete, showProblem, showReview, showUnreviewed, showWaiting } from "./review.js";
import { backToCount, chooseInWin, openWin, resultKey, useCount, winOf } from "./win.js";

/** @type {WeakMap<HTMLFormElement, Sheet>} */
const sheets = new WeakMap();
/** @type {Fields} */
const KEYBOARD = { Backspace: "back", Enter: "next", ArrowDown: "next", "=": "same" };
const boardRound = () => $("#scores").dataset.round;

class Sheet {
  /**
   * @param {HTMLFormElement} form
   * @param {Fields} given
   * @param {import("./draft.js").Situation & {drained?: () => Promise<boolean>}} situation
   */
  constructor(form, given, situation) {
    this.form = form;
    this.situation = situation;
    this.onBoard = "queued" in form.dataset;
    // Whether it was opened to change an entry that still waits in the outbox.
    this.amending = "type" in given;
    // The type is the form's own, since a waiting transfer is changed into another payment.
    const hidden = $$("input[type=hidden]", form).map(({ name, value }) => [
      name,
      (name !== "type" && given[name]) || value,
    ]);
    const { counted, ...fixed } = Object.fromEntries(hidden);
    const chosen = { ...layoutOf(form).filled, ...given };
    /** @type {Fields} The hidden fields, which no tap changes. */
    this.fixed = fixed;
    this.grid = fixed.type === "win" ? gridOf(form) : null;
    /** @type {import("./win.js").WinDraft} */
    this.draft = this.grid
      ? openWin(chosen, counted ? { counted, ...savedHand(form) } : {})
      : { chosen };
    this.isPad = Boolean($(".pad", form));
    if (this.isPad) this.draft = { chosen: openPad(form, { ...fixed, ...chosen }) };
    // While earlier entries wait, the board does not show the round that is being played.
    if (!this.onBoard) this.round = fixed.round;
    else if (this.amending || !fixed.mine) this.round = boardRound();
    else this.findRound();
    if (this.onBoard && fixed.type === "scores") this.nameRound();
    this.storedAt = `mejapop-draft:${location.pathname}:${form.id}`;
    // A draft that was left unsaved is offered again only in the same round: its occasion.
    this.occasion = this.onBoard ? `${boardRound()} ${situation.behind ? fixed.mine : ""}` : "";
    const left = !this.amending && stored(this.storedAt);
    this.left = left?.occasion === this.occasion ? left : null;
    sheets.set(form, this);
  }

  /** As the board names it, unless the board is behind. */
  nameRound() {
    const title = $("h2", this.form.closest("dialog"));
    title.dataset.unnumbered ??= title.textContent;
    const known = !this.amending && !this.fixed.mine;
    title.textContent = known ? $(".wind strong").textContent : title.dataset.unnumbered;
  }

  async findRound() {
    if (!this.round && (await this.situation.drained())) this.round ??= boardRound();
    return this.round;
  }

  /** @type {(name: string, answer: string) => void} */
  choose(name, answer) {
    const { draft, win } = this;
    this.change(
      win ? chooseInWin(draft, name, answer, win) : { chosen: { ...draft.chosen, [name]: answer } },
    );
  }

  /** @type {(key: string) => void} */
  press(key) {
    const chosen = press(this.draft.chosen, this.pad, key);
    if (chosen !== this.draft.chosen) this.change({ chosen });
  }

  /**
   * The review's questions were about the entry as it was, so it asks them afresh.
   * @param {import("./win.js").WinDraft} draft
   */
  change(draft) {
    this.draft = { ...draft, answers: undefined };
    this.show();
    if (!this.amending)
      store(this.storedAt, { draft: this.draft, occasion: this.occasion, seen: this.fixed.seen });
  }

  /** Takes up the draft that was left unsaved. A chair that has just been tapped is the winner. */
  bringBack() {
    const { draft, seen } = this.left;
    const winner = this.onBoard && { winner: this.draft.chosen.winner };
    // Another change may have moved the winner's seat or the wind.
    const results = seen === this.fixed.seen ? draft.results : {};
    this.left = null;
    this.change({ ...draft, chosen: { ...draft.chosen, ...winner }, results });
  }

  forget() {
    store(this.storedAt, null);
  }

  show({ opening = false } = {}) {
    const { form } = this;
    const before = this.screen?.fields.cell;
    /** @type {import("./win.js").Win | null} */
    this.win = this.grid && winOf(this.draft, this.grid);
    const value = this.win?.value || this.win?.column;
    this.screen = screenOf(form, (this.win ?? this.draft).chosen, { ...this.situation, value });
    drawControls(form, this.screen);
    $(`[data-brings-back][form="${form.id}"]`).hidden = !this.left;
    if (this.win) this.showWin();
    if (this.isPad) {
      this.pad = padOf(form, this.draft.chosen);
      this.padEntry = drawPad(form, this.draft.chosen, this.pad);
    }
    if (this.screen.fields.cell !== before)
      scrollToCell(inputFor(form, "cell", this.screen.fields.cell));
    this.review({ scrolls: !opening });
  }

  showWin() {
    const { form, win } = this;
    drawCount(form, win);
    if (wantsCount(form, win)) this.count();
    const winners = $("[data-title]", form);
    if (!winners) return;
    winners.hidden = !this.amending;
    const name = labelOf(form, this.screen.fields, "winner");
    $("h2", form.closest("dialog")).textContent =
      name && winners.dataset.title.replace("{name}", () => name);
  }

  /** What a count belongs to, besides its source. */
  countQuery() {
    const { draft, win, fixed } = this;
    const counted = (win.result?.count ?? draft.hand)?.counted ?? "";
    const inserted = fixed.action === "insert" && { insert: fixed.seated_as_next ? "next" : "1" };
    return { round: this.round, winner: draft.chosen.winner, counted, ...inserted };
  }

  async count() {
    const { hand, source } = this.draft;
    const key = resultKey(this.draft);
    if (this.asked?.hand === hand && this.asked.key === key) return;
    const asked = { hand, key };
    /** @type {{hand: import("./win.js").Count, key: string} | null} */
    this.asked = asked;
    const query = { ...this.countQuery(), source };
    const round = await this.findRound();
    const reply = round ? await countAgain(this.form, { ...query, round }) : {};
    if (this.asked !== asked || sheets.get(this.form) !== this) return;
    this.asked = null;
    if (this.draft.hand !== hand) return;
    // The picker's own count lacked only its picture.
    const known = this.draft.results[key];
    const result = known ? { ...known, html: reply.html ?? "" } : reply;
    this.draft = { ...this.draft, results: { ...this.draft.results, [key]: result } };
    if (key !== resultKey(this.draft)) return;
    if (known) drawCount(this.form, (this.win = winOf(this.draft, this.grid)));
    else this.show();
  }

  async review({ scrolls = true } = {}) {
    const { form, screen, win } = this;
    this.reviewing?.abort();
    const { signal } = (this.reviewing = new AbortController());
    this.key = randomKey();
    if (win?.count === "counting") return showWaiting(form);
    const solved = this.problem;
    this.problem = this.padEntry?.problem;
    if (this.problem)
      return showProblem(form, this.problem, this.padEntry.wrong ? "error" : "hint");
    if (screen.missing) {
      const begun = screen.fields.cell || !layoutOf(form).controls.has("cell");
      return showIncomplete(form, begun && screen.missing.closest("[data-option]")?.dataset.option);
    }
    // The keypad's rows already show what would be saved, so a slow signal need not hold it up.
    showWaiting(form, !!this.draft.answers || (this.isPad && !solved), this.isPad && this.onBoard);
    const { status, html } = await this.askForReview(signal);
    if (signal.aborted) return;
    // The keypad stays under the finger, unless there is something to answer.
    if (status < 500) showReview(form, html, scrolls && !(this.isPad && status === 200));
    else showUnreviewed(form, this.onBoard && !this.isPad && this.words());
  }

  /**
   * A review is only true once everything entered before it has been scored.
   * @param {AbortSignal} signal
   */
  async askForReview(signal) {
    if ((this.onBoard && !(await this.situation.drained())) || signal.aborted) return {};
    const body = new URLSearchParams(this.fields());
    return request(this.form.dataset.review, {
      method: "POST",
      body,
      signal,
      timeout: this.onBoard ? 2500 : 8000,
    });
  }

  fields() {
    return {
      ...this.fixed,
      ...this.screen.fields,
      ...this.win?.unseen,
      ...this.padEntry?.fields,
      ...this.draft.answers,
      key: this.key,
    };
  }

  /** What was tapped, in the words that were on the controls. */
  words() {
    const { form, screen } = this;
    const names = [...layoutOf(form).controls.keys()].filter((name) => name !== "winner");
    const said = names.map((name) => labelOf(form, screen.fields, name));
    return [this.padEntry?.words ?? $("h2", form.closest("dialog") ?? form)?.textContent, ...said]
      .filter(Boolean)
      .join(" · ");
  }
}

// Only sideways: the page stays where the user has it.
/** @param {HTMLInputElement} [input] */
function scrollToCell(input) {
  const grid = input?.closest(".sideways");
  if (!grid) return;
  requestAnimationFrame(() => {
    const [cell, head, box] = [input, $("b", input.closest(".line")), grid].map((part) =>
      part.getBoundingClientRect(),
    );
    if (cell.left < head.right || cell.right > box.right) {
      grid.scrollLeft += (cell.left + cell.right - head.right - box.right) / 2;
    }
  });
}

/**
 * Opens a sheet afresh.
 * @param {HTMLFormElement} form
 * @param {Fields} fields Over those in the form. With `type`, a waiting entry.
 * @param {boolean} [betweenRounds]
 * @param {{drained?: () => Promise<boolean>, behind?: boolean}} [outbox] `drained` resolves to
 *   whether all earlier entries are scored; `behind` says that a waiting one closes a round.
 */
export function start(form, fields, betweenRounds, outbox) {
  sheets.get(form)?.reviewing.abort();
  const sheet = new Sheet(form, fields, { ...outbox, between: betweenRounds });
  sheet.show({ opening: true });
  return sheet;
}

// So that the first tap on a chair is as quick as any other.
setTimeout(() => {
  $$("form[data-sheet]").forEach(layoutOf);
  for (const dialog of $$("dialog#win:not([open])")) {
    dialog.style.cssText = "display: block; visibility: hidden";
    dialog.getBoundingClientRect();
    dialog.style.cssText = "";
  }
});

/**
 * Like `on`, for a sheet's form or one of its controls.
 * @template {string} Type
 * @template {string} Selector
 * @param {Type} type
 * @param {Selector} selector
 * @param {(sheet: Sheet, target: Found<Selector>, event: EventOf<Type>) => void} handler
 */
const onSheet = (type, selector, handler) =>
  on(type, selector, (element, event) => {
    const sheet = sheets.get(/** @type {any} */ (element).form ?? element);
    if (sheet) handler(sheet, element, event);
  });

onSheet("input", "[data-sheet] input[name]", (sheet, input) => {
  if (input.closest(".review")) {
    sheet.draft = {
      ...sheet.draft,
      answers: { ...sheet.draft.answers, [input.name]: answerOf(input) },
    };
    return sheet.review();
  }
  sheet.choose(input.name, answerOf(input));
  if (input.name === "with.exact" && input.checked) $("input[name=exact]", sheet.form).select();
});

onSheet("click", "[data-none]", (sheet, button) => {
  const { draft, win } = sheet;
  const zeros = $$(".line:not([hidden]) input[value='0']", button.closest("fieldset"))
    .filter(({ name }) => !(win?.countsFei && name === `fei.${draft.chosen.winner}`))
    .map(({ name }) => [name, "0"]);
  sheet.change({ ...draft, chosen: { ...draft.chosen, ...Object.fromEntries(zeros) } });
});

onSheet("click", ".keypad > button", (sheet, key) => sheet.press(key.value));
onSheet("click", "button[data-row]", (sheet, row) =>
  sheet.change({ chosen: tapRow(sheet.draft.chosen, sheet.pad, row.value) }),
);

// A real keyboard. Enter goes down the rows, and saves on the last; on a button, it presses that.
on("keydown", "body", (_body, event) => {
  const { key, target } = event;
  const box = $(".pad", topLayer());
  const sheet = box?.offsetParent && sheets.get(box.closest("form"));
  const theirs = target.closest(key === "Enter" ? "a, button, input" : "input[name=note]");
  const pressed = /^[\d+-]$/.test(key) ? key : KEYBOARD[key];
  if (!sheet || !pressed || theirs || event.ctrlKey || event.metaKey || $(".keypad :disabled"))
    return;
  event.preventDefault();
  box.focus({ preventScroll: true });
  const { at, players } = sheet.pad;
  if (key === "Enter" && at === players.at(-1)) $("[data-saves]", sheet.form).click();
  else sheet.press(pressed);
});

onSheet("click", "[data-brings-back]", (sheet) => sheet.bringBack());
onSheet("click", "[data-to-count]", (sheet) => sheet.change(backToCount(sheet.draft)));
onSheet("counted", "[data-sheet]", (sheet, _form, { detail }) =>
  sheet.change(useCount(sheet.draft, detail)),
);

onSheet("htmx:confirm", "[data-picker]", async (sheet, _button, event) => {
  if (sheet.round) return;
  event.preventDefault();
  if (await sheet.findRound()) event.detail.issueRequest();
  else toastNoSignal();
});

onSheet("htmx:configRequest", "[data-picker]", (sheet, _button, { detail }) => {
  const { source, column = 0 } = sheet.win;
  Object.assign(detail.parameters, {
    ...sheet.countQuery(),
    cell: source ? `${source}:${column}` : "",
  });
});

onSheet("submit", "[data-sheet]", (sheet, form, event) => {
  event.preventDefault();
  const save = $("button[data-saves]", form);
  if (save.disabled) return;
  save.disabled = true;
  sheet.reviewing.abort();
  const detail = { fields: sheet.fields(), words: sheet.words() };
  form.dispatchEvent(new CustomEvent("entered", { bubbles: true, detail }));
  if (sheet.onBoard && !sheet.amending) sheet.forget();
});
