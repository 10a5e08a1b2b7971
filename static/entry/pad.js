// The keypad: a figure for each player. A key makes new choices, and the rows are drawn from them.
import { $, $$ } from "../web/dom.js";

/**
 * The choices are `points.N`, as typed for player N; `winner`, whose row comes last; `at`, the row
 * that the keys go to; `entry`, which says that this row was just "typed" or "copied"; and `rest`,
 * who goes on taking the rest while another's figure is put right.
 *
 * @typedef {object} Pad What follows from them.
 * @property {string[]} players In the order of their rows.
 * @property {string} at
 * @property {string} [last] Who is left to take the rest, wherever the keys go.
 * @property {string} [taker] Who takes it just now.
 * @property {Record<string, number>} figures
 * @property {number} excess What the figures add up to.
 * @property {string} sign That of the next figure to be typed.
 *
 * @typedef {object} PadEntry What the rows show, as an entry.
 * @property {Fields} fields
 * @property {string} words
 * @property {string} [problem] Why it cannot be saved.
 * @property {boolean} wrong Whether that is a mistake, and not just a figure still to come.
 */

const MOST_DIGITS = 6;

/** @type {(player: string) => string} */
const field = (player) => `points.${player}`;
/** @type {(chosen: Fields, player: string) => boolean} */
const hasFigure = (chosen, player) => /\d/.test(chosen[field(player)]);
/** @type {(digits: string) => string} */
const grouped = (digits) => digits.replace(/\B(?=(\d{3})+\b)/g, ",");
/** @type {(points: number, text?: string) => string} */
const signed = (points, text = grouped(String(Math.abs(points)))) =>
  points ? (points < 0 ? "−" : "+") + text : "0";

/** @type {(points: number, point: string) => string} From what one point is worth: "RM0.50". */
const money = (points, point) =>
  point.replace(/\d[\d,]*(\.\d\d)?/, (one, cents) =>
    grouped((Math.abs(points) * Number(one.replaceAll(",", ""))).toFixed(cents ? 2 : 0)),
  );

/** @type {(form: HTMLFormElement, given: Fields) => Fields} Of saved figures, the best takes the rest. */
export function openPad(form, given) {
  const rows = $$("button[data-row]", form).sort((a, b) => +a.dataset.row - +b.dataset.row);
  const chosen = { ...given };
  // A transfer may still be waiting from an older page.
  if (given.payer) {
    const all = given.payee === "all";
    chosen.winner = all ? given.payer : given.payee;
    for (const player of all ? rows.map((row) => row.value) : [given.payer])
      chosen[field(player)] = /^\d+$/.test(given.points) ? (all ? "+" : "-") + given.points : "";
  }
  const gains = rows.map(({ value }) => Number(chosen[field(value)]));
  const best = Math.max(...gains);
  if (best > 0) chosen.winner ??= rows[gains.indexOf(best)].value;
  chosen[field(chosen.winner)] = "";
  // One at a time: given a node twice in one call, WebKit leaves it in the first place.
  for (const row of [...rows, ...rows.filter(({ value }) => value === chosen.winner)])
    row.parentNode.append(row);
  return chosen;
}

/** @type {(form: HTMLFormElement, chosen: Fields) => Pad} */
export function padOf(form, chosen) {
  const players = $$("button[data-row]:not([hidden])", form).map((row) => row.value);
  const at = players.includes(chosen.at) ? chosen.at : players[0];
  const figures = Object.fromEntries(players.map((p) => [p, Number(chosen[field(p)]) || 0]));
  const sum = Object.values(figures).reduce((a, b) => a + b);
  const empty = players.filter((player) => !chosen[field(player)]);
  const last = empty.find((player) => player === chosen.winner || empty.length === 1);
  const taker = last ?? (sum ? [chosen.rest, at].find((p) => empty.includes(p)) : undefined);
  if (taker) figures[taker] = -sum;
  // Someone who only takes the rest while the keys pass through their row is still likely to pay.
  const gains = at === chosen.winner || (figures[at] > 0 && (at !== taker || at === last));
  return {
    players,
    at,
    last,
    taker,
    figures,
    excess: taker ? 0 : sum,
    sign: gains ? "+" : "-",
  };
}

/** @type {(chosen: Fields, pad: Pad, at: string) => Fields} A row that is left with only a sign is empty. */
const moveTo = (chosen, pad, at) => ({
  ...chosen,
  [field(pad.at)]: hasFigure(chosen, pad.at) ? chosen[field(pad.at)] : "",
  at,
  entry: "",
  rest: "",
});

/** @type {(chosen: Fields, pad: Pad, at: string) => Fields} A 0 that is tapped takes what is left over. */
export const tapRow = (chosen, pad, at) => ({
  ...moveTo(chosen, pad, at),
  ...(pad.excess && !pad.figures[at] && { [field(at)]: "" }),
  rest: hasFigure(chosen, at) ? pad.taker : "",
});

/** @type {(chosen: Fields, pad: Pad, key: string) => Fields} */
export function press(chosen, pad, key) {
  const { players, at, figures } = pad;
  const place = players.indexOf(at);
  const [, sign, digits] = /([+-]?)(\d*)/.exec(chosen[field(at)] ?? "");
  const own = sign || pad.sign;
  /** @type {(text: string, entry?: string, player?: string) => Fields} */
  const set = (text, entry = "typed", player = at) => ({
    ...chosen,
    [field(player)]: text,
    at: player,
    entry,
  });
  switch (key) {
    case "next":
      // Passing a row says that this player has nothing.
      return moveTo(digits || at === pad.last ? chosen : set("0"), pad, players[place + 1]);
    case "same": {
      // A figure that has just been entered is the one to repeat.
      const from = (chosen.entry && digits) || !place ? place : place - 1;
      const [above, below] = players.slice(from);
      const possible = below && below !== pad.last && hasFigure(chosen, above);
      return possible ? set(String(figures[above]), "copied", below) : chosen;
    }
    case "back":
      return set(digits.length > 1 ? own + digits.slice(0, -1) : "");
    case "sign":
      return set((own === "-" ? "+" : "-") + digits, digits ? chosen.entry : "typed");
    case "+":
    case "-":
      return set(key + digits, digits ? chosen.entry : "typed");
  }
  const more = String(Number((chosen.entry === "typed" ? digits : "") + key));
  return more.length > MOST_DIGITS ? chosen : set(own + more);
}

/** @type {(form: HTMLFormElement, chosen: Fields, pad: Pad) => PadEntry} */
export function drawPad(form, chosen, { players, at, taker, figures, excess, sign }) {
  const { point, unequal, untaken, blank, draw } = $(".pad", form).dataset;
  const [fields, words] = [/** @type {Fields} */ ({}), /** @type {string[]} */ ([])];
  for (const row of $$("button[data-row]", form)) {
    const player = row.value;
    const points = figures[player] ?? 0;
    const begun = player === at && player !== taker && !hasFigure(chosen, player);
    const figure = $("b", row);
    figure.textContent = begun ? (chosen[field(player)] || sign).replace("-", "−") : signed(points);
    figure.className = points < 0 ? "loss" : points ? "gain" : "level";
    $("[data-rest]", row).hidden = player !== taker;
    $("[data-money]", row).textContent =
      point && points ? signed(points, money(points, point)) : "";
    row.setAttribute("aria-current", String(player === at));
    fields[field(player)] = String(points);
    const said = `${$("[data-name]", row).textContent} ${signed(points)}`;
    if (points) words.push(said);
    if (player !== at) continue;
    $("[role=status]", form).textContent = said;
    // With large text, not every row fits. This one goes just above the last, which stays put.
    const card = row.closest(".card");
    requestAnimationFrame(
      () => (card.scrollTop = row.offsetTop + 2 * row.offsetHeight - card.clientHeight),
    );
  }
  form.classList.toggle("unequal", excess !== 0);
  const given = players.filter((player) => hasFigure(chosen, player)).length;
  const wrong = given === players.length;
  const problem = excess
    ? (wrong ? unequal : untaken).replace("{sum}", signed(excess))
    : !words.length && !(draw && given) && blank;
  return { fields, words: words.join(" · ") || draw, problem, wrong: wrong && excess !== 0 };
}
