// Every change from the board waits here, on the phone, until the server has answered for it.
"use strict";

const outbox = (() => {
  // One item an entry, so that two tabs cannot write over each other's.
  const PREFIX = `mejapop:${$("#board").dataset.session}:`;
  const PATIENCE = 1200;
  const phone = (localStorage["mejapop-phone"] ??= randomKey().slice(0, 12));
  let sending, amending;
  let slow = true;

  const ids = () => Object.keys(localStorage).filter((id) => id.startsWith(PREFIX)).sort();
  const read = (id) => JSON.parse(localStorage.getItem(id));
  const write = (entry) => localStorage.setItem(entry.id, JSON.stringify(entry));
  const entries = () => ids().map(read).filter(Boolean);
  const withdrawal = (key) => `${key}-back`;
  const closesRound = ({ type }) => ["win", "draw", "false_win"].includes(type);
  const known = () => ({
    phone,
    seen: live.shown().version,
    mine: entries().map(({ fields }) => fields.of ?? fields.key).join(" "),
  });

  function add(fields, words, then) {
    const place = Math.max(Date.now(), Number(ids().at(-1)?.slice(PREFIX.length) ?? 0) + 1);
    if (!ids().length) slow = live.isStale();
    write({ id: PREFIX + place, fields: { ...fields, key: randomKey() }, words, then, board: location.pathname });
  }

  function update(entry, changes) {
    if (read(entry.id)?.fields.key === entry.fields.key) write({ ...entry, ...changes });
  }

  function remove(entry) {
    if (read(entry.id)?.fields.key === entry.fields.key) localStorage.removeItem(entry.id);
  }

  // One that was sent may have arrived, so only the server can take it back.
  function takeBack(entry) {
    const { key, seen, mine } = entry.fields;
    catchUp(entry.fields, entry.reply?.match(/value="(drop:\d+)"/)?.[1]);
    if (!entry.sent || entry.reply) return remove(entry);
    const fields = { action: "withdraw", of: key, key: withdrawal(key), seen, mine: `${mine} ${key}` };
    write({ ...entry, fields, sent: false, then: null });
  }

  async function send() {
    draw();
    if (sending) return;
    sending = true;
    const timer = setTimeout(() => { slow = true; draw(); }, PATIENCE);
    for (let [entry] = entries(); entry && !entry.reply; [entry] = entries()) {
      if (!(await deliver(entry))) {
        slow = true;
        break;
      }
      draw();
    }
    clearTimeout(timer);
    sending = false;
    draw();
  }

  async function deliver(entry) {
    update(entry, { sent: true });
    const mine = entry.fields.mine.split(" ").flatMap((key) => [key, withdrawal(key)]).join(" ");
    const { status, html } = await postFields("save", { ...entry.fields, mine });
    if (status === 200 && live.show(html)) {
      catchUp(entry.fields, entry.fields["answer.clash"]);
      remove(entry);
      live.setStale(false);
      if (entry.then && !ids().length && !$("dialog[open]")) location.assign(entry.then);
      return true;
    }
    const refused = [400, 403, 404, 409, 413, 422].includes(status);
    if (refused) update(entry, { reply: html });
    else live.setStale(true);
    return refused;
  }

  // Once a clash over a round is settled, later entries need not ask about that change again.
  function catchUp(fields, answer) {
    const settled = answer?.split(":")[1];
    if (!settled || !closesRound(fields)) return;
    for (const later of entries()) {
      update(later, { fields: { ...later.fields, settled } });
    }
  }

  const list = $("#waiting-list").content.firstElementChild.cloneNode(true);

  // Rows are kept while they say the same, so that a redraw never undoes a choice being made.
  function draw() {
    const waiting = entries();
    const rows = waiting.map((entry) => {
      const says = JSON.stringify([entry.fields.key, entry.words, entry.reply]);
      return $$("li[data-id]", list).find((row) => row.says === says) ?? rowFor(entry, says);
    });
    const shown = $("ol", list);
    if (rows.length !== shown.children.length || rows.some((row, n) => row !== shown.children[n])) {
      shown.replaceChildren(...rows);
    }
    list.hidden = !waiting.length;
    list.classList.toggle("brief", !slow && !waiting.some((entry) => entry.reply));
    if (!list.isConnected) $("#waiting").append(list);
    const held = rows.find((row) => !row.noticed && !$("form", row).hidden);
    if (held) Object.assign(held, { noticed: true }).scrollIntoView({ block: "nearest" });
    document.body.classList.toggle("behind", waiting.some(({ fields }) => closesRound(fields)));
    const undo = $("[data-sends=undo]");
    if (undo) undo.disabled = "idle" in undo.dataset && !waiting.length;
  }

  function rowFor(entry, says) {
    const row = $("#waiting-entry").content.firstElementChild.cloneNode(true);
    const withdrawing = entry.fields.action === "withdraw";
    Object.assign(row, { says }).dataset.id = entry.id;
    $(".grow", row).textContent = withdrawing ? `${row.dataset.withdrawing} ${entry.words}` : entry.words;
    $("[data-takes-back]", row).hidden = withdrawing && !entry.reply;
    $("[data-amends]", row).hidden = entry.fields.action !== "log";
    $("form", row).hidden = !entry.reply;
    $("[data-reply]", row).innerHTML = entry.reply ?? "";
    $("[data-resends]", row).hidden = Boolean($(".question", row));
    return row;
  }

  const entryOf = (element) => read(element.closest("[data-id]").dataset.id);

  on("opening", "#sheets dialog", (dialog, { detail: opener }) => {
    const form = $("[data-sheet]", dialog);
    if (!form) return;
    amending = opener?.id?.startsWith(PREFIX) ? opener : null;
    const last = entries().findLast(({ fields }) => fields.action === "log" && !fields.just_finished);
    const between = last ? closesRound(last.fields) : "between" in live.shown();
    const given = amending?.fields ?? { ...known(), winner: opener.dataset.winner };
    sheets.start(form, given, between || Boolean(given.just_finished));
  });

  on("entered", "[data-queued]", (form, { detail: { fields, words } }) => {
    if (amending && read(amending.id)) {
      const { key, settled = "" } = amending.fields;
      update(amending, { fields: { ...fields, key, settled }, words, reply: null });
    } else {
      add(fields, words);
    }
    form.closest("dialog").close();
    shieldTap();
    send();
  });

  on("click", "[data-sends]", (button) => {
    const action = button.dataset.sends;
    const last = entries().findLast(({ fields }) => fields.action !== "withdraw");
    if (action === "undo" && last && last.fields.action !== "undo") takeBack(last);
    else add({ action, ...known() }, button.textContent, button.dataset.then);
    shieldTap();
    send();
  });

  on("click", "[data-takes-back]", (button) => {
    takeBack(entryOf(button));
    shieldTap();
    send();
  });

  on("click", "[data-amends]", (button) => {
    const entry = entryOf(button);
    openDialog(document.getElementById(entry.fields.type), entry);
  });

  on("change", "[data-held]", (form) => form.requestSubmit());
  on("submit", "[data-held]", (form, event) => {
    event.preventDefault();
    const entry = entryOf(form);
    const answers = Object.fromEntries(new FormData(form));
    update(entry, { fields: { ...entry.fields, ...answers }, reply: null });
    shieldTap();
    send();
  });

  document.addEventListener("board", draw);
  document.addEventListener("signal", send);
  addEventListener("storage", draw);
  setInterval(() => ids().length && send(), 3000);
  // What was refused before may pass now, through a new link or with a new key.
  entries().forEach((entry) => update(entry, { reply: null }));
  send();

  // A review is only true once everything entered before it has been scored.
  async function drained() {
    while (ids().length && sending && !slow) await new Promise((done) => setTimeout(done, 20));
    return !ids().length && !live.isStale();
  }

  return { drained };
})();
