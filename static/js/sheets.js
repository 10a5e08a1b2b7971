// A sheet being filled in: shows what applies to the choices so far, and asks for their review.
// All scoring is the server's.
"use strict";

const sheets = (() => {
  const field = (form, name) => form.elements.namedItem(name);
  const chosenCell = (form) => $("[name=cell]:checked", form);
  const columnOf = (cell) => Number(cell.value.split(":")[1]);
  const sourceOf = (cell) => cell?.value.split(":")[0];
  const typedValue = (form) => field(form, "with.exact")?.checked && field(form, "exact").value;

  function hint(text) {
    return Object.assign(document.createElement("p"), { className: "hint", textContent: text });
  }

  // What is out of sight is also out of the entry.
  function setShown(element, shown) {
    if (element.hidden === !shown) return;
    element.hidden = !shown;
    for (const input of $$("input", element)) {
      input.disabled = Boolean(input.closest("[hidden]"));
      if (input.disabled) input.checked = false;
    }
  }

  function arrange(form) {
    const winner = field(form, "winner")?.value;
    const subject = winner ?? field(form, "payer")?.value ?? chosenCell(form)?.value.split(":")[1];
    for (const part of $$("[data-player]", form)) {
      const discarder = part.closest("[data-losers]") && sourceOf(chosenCell(form));
      setShown(part, ![subject, discarder].includes(part.dataset.player));
    }
    const cell = chosenCell(form);
    const row = cell?.closest("[data-row]").dataset.row;
    const value = cell && winner ? Number(typedValue(form) || columnOf(cell)) : 0;
    for (const part of $$("[data-rows]", form)) {
      const { rows, above = -1, needed } = part.dataset;
      const fits = !rows || (row ? rows.split(" ").includes(row) : needed === undefined);
      setShown(part, fits && !(value <= above));
    }
    for (const part of $$("[data-with]", form)) {
      setShown(part, document.getElementById(part.dataset.with).checked);
    }
  }

  async function review(form) {
    const box = $(".review", form);
    const turn = (form.turn = (form.turn ?? 0) + 1);
    htmx.trigger(box, "htmx:abort");
    $("[data-saves]", form).disabled = true;
    $$(".error", form).forEach((error) => error.remove());
    field(form, "key").value = randomKey();
    const open = $$(":invalid:is(input)", form).find((input) => !box.contains(input));
    if (open) {
      const label = open.closest("fieldset.option")?.querySelector("legend").textContent;
      const begun = chosenCell(form) || !field(form, "cell");
      return box.replaceChildren(hint(label && begun ? `${box.dataset.missing} ${label}` : box.dataset.incomplete));
    }
    box.ariaBusy = "true";
    const possible = !("queued" in form.dataset) || (await outbox.drained());
    if (turn !== form.turn) return;
    if (possible) htmx.trigger(box, "review");
    else unreviewed(box);
  }

  function changed(form) {
    arrange(form);
    $(".review", form).replaceChildren();
    review(form);
  }

  function unreviewed(box) {
    const form = box.closest("form");
    box.ariaBusy = null;
    box.replaceChildren(hint(box.dataset.unreviewed));
    if ("queued" in form.dataset) {
      box.prepend(Object.assign(document.createElement("b"), { textContent: words(form) }));
    }
    $("[data-saves]", form).disabled = false;
  }

  function reviewed(box) {
    const form = box.closest("form");
    const error = $(".error[data-about]", box);
    const beside = error && $$("[data-field]", form).findLast(
      (part) => part.dataset.field.split(" ").includes(error.dataset.about) && part.offsetParent,
    );
    if (beside) (beside.closest(".pair") ?? beside).after(error);
    box.ariaBusy = null;
    $("[data-saves]", form).disabled = !$("[data-ready]", box);
    ($(".error, .question", form) ?? box).scrollIntoView({ block: "nearest" });
  }

  // What was tapped, in the words that were on the controls.
  function words(form) {
    const given = $$("input:checked, input[inputmode], [name=note]", form).filter(
      (input) => input.value && !input.disabled && input.name !== "winner" && !input.closest(".review"),
    );
    const said = given.map((input) => input.ariaLabel ?? (input.checked ? input.labels[0].textContent : input.value));
    return [$("h2", form.closest("dialog") ?? form)?.textContent, ...said].join(" · ");
  }

  function fill(form, fields) {
    for (const [name, value] of Object.entries(fields)) {
      for (const input of $$(`input[name="${name}"]`, form)) {
        if (["radio", "checkbox"].includes(input.type)) input.checked = input.value === value;
        else input.value = value ?? "";
      }
    }
  }

  function start(form, fields, betweenRounds) {
    form.reset();
    forgetCount(form);
    fill(form, fields);
    $$("[data-between]", form).forEach((chip) => setShown(chip, betweenRounds));
    const title = $("[data-title]", form);
    const name = title && $(":checked", title)?.labels[0].textContent;
    if (name) $("h2", form.closest("dialog")).textContent = title.dataset.title.replace("{name}", () => name);
    form.lastCell = chosenCell(form);
    changed(form);
  }

  function forgetCount(form) {
    if (!field(form, "counted")) return;
    field(form, "counted").value = "";
    $("[data-counted]", form).hidden = true;
  }

  function setValue(form, source, value) {
    const cells = $$(`[name=cell][value^="${source}:"]`, form);
    const cell = cells.findLast((each) => columnOf(each) <= value) ?? cells[0];
    cell.checked = true;
    cell.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
    form.lastCell = cell;
    return columnOf(cell) === value;
  }

  // A typed or counted value must not outlive the tap that says something else.
  function cellTapped(form, cell) {
    const before = form.lastCell;
    form.lastCell = cell;
    cell.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!field(form, "exact")) return;
    if (!before) return typedValue(form) && setValue(form, sourceOf(cell), Number(typedValue(form)));
    const counted = field(form, "counted").value;
    const otherWay = (sourceOf(before) === "self") !== (sourceOf(cell) === "self");
    if (columnOf(before) === columnOf(cell) && !(counted && otherWay)) return;
    fill(form, { "with.exact": "", ...(counted && { limit_hand: "" }) });
    forgetCount(form);
  }

  on("input", "[data-sheet]", (form, { target }) => {
    if (target.closest(".review")) return review(form);
    if (target.name === "cell") cellTapped(form, target);
    if (["exact", "with.exact", "winner"].includes(target.name)) forgetCount(form);
    if (target.name === "limit_hand" && target.checked && form.lastCell) {
      setValue(form, sourceOf(form.lastCell), Infinity);
    }
    if (target.name === "exact" && form.lastCell) setValue(form, sourceOf(form.lastCell), Number(target.value));
    changed(form);
    if (target.name === "with.exact" && target.checked) field(form, "exact").select();
  });

  on("click", "[data-sheet] [data-none]", (button) => {
    $$("input[value='0']:enabled", button.closest("fieldset")).forEach((zero) => { zero.checked = true; });
    changed(button.form);
  });

  on("counted", "[data-sheet]", (form, { detail }) => {
    const inGrid = setValue(form, detail.source, Number(detail.value));
    fill(form, {
      counted: detail.counted,
      exact: inGrid ? "" : detail.value,
      "with.exact": inGrid ? "" : "on",
      limit_hand: detail.limit_hand ? "on" : "",
      ...(detail.robbed_kong && { robbed_kong: "on" }),
      ...(detail.fei != null && { [`fei.${field(form, "winner").value}`]: String(detail.fei) }),
    });
    Object.assign($("[data-counted]", form), { textContent: detail.words, hidden: !detail.words });
    changed(form);
  });

  on("submit", "[data-sheet]", (form, event) => {
    event.preventDefault();
    const save = $("[data-saves]", form);
    if (save.disabled) return;
    save.disabled = true;
    const detail = { fields: Object.fromEntries(new FormData(form)), words: words(form) };
    form.dispatchEvent(new CustomEvent("entered", { bubbles: true, detail }));
  });

  on("htmx:afterSwap", ".review", reviewed);
  on("htmx:sendError", ".review", unreviewed);
  on("htmx:timeout", ".review", unreviewed);
  on("htmx:responseError", ".review", (box, { detail: { xhr } }) => {
    if (xhr.status >= 500) return unreviewed(box);
    box.replaceChildren(Object.assign(hint(textOf(xhr.responseText)), { className: "error" }));
    reviewed(box);
  });

  return { start, changed, reviewed, unreviewed };
})();
