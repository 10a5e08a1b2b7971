"""An event as the fields of its sheet, and back.

The grid's field is `cell`: "source:value" for a win, where the source is "self" or the discarder,
and "kind:player" for an instant bonus. `with.<key>` says that an option's chip is on. The keypad
sends `points.<player>`.
"""

from typing import Any

from mejapop.counting.stored import counted_text, read_counted
from mejapop.entry.fields import Fields, whole_number
from mejapop.text.names import clean_text
from scoring import limits
from scoring.errors import RuleError
from scoring.events import (
    Bonus,
    Draw,
    Event,
    FalseWin,
    FreeTransfer,
    Kong,
    OtherPayment,
    Scores,
    Win,
    WinningHand,
    read_event,
)
from scoring.prompts import DISCARD, SELF_DRAW, Option
from scoring.ruleset import Ruleset
from scoring.words import _

EVERYONE = "all"
LIMIT_HAND = "limit"


def event_from(fields: Fields, game: Ruleset, chairs: int) -> Event:
    match kind := fields.text("type"):
        case "win":
            written = _win(fields, game, chairs)
        case "instant":
            written = _instant(fields, game, chairs)
        case "draw":
            written = {"type": kind} | _options(fields, game, kind, "", chairs)
        case "false_win":
            written = {"type": kind, "player": fields.number("player")}
        case "transfer":
            written = _transfer(fields)
        case "scores" | "other_payment":
            written = _figures(fields, game)
        case _:
            written = {"type": kind}
    return read_event(written)


def _cell(fields: Fields) -> tuple[str, int]:
    row, _colon, column = fields.text("cell").partition(":")
    if not row:
        raise RuleError(_("Tap a square of the grid."), "cell")
    return row, whole_number(column, "cell")


def _win(fields: Fields, game: Ruleset, chairs: int) -> dict[str, Any]:
    source, value = _cell(fields)
    self_drawn = source == SELF_DRAW
    if fields.flag("with.exact"):
        value = fields.number("exact")
    return {
        "type": "win",
        "winner": fields.number("winner"),
        "discarder": None if self_drawn else whole_number(source, "cell"),
        game.value_key: value,
        **read_counted(fields.text("counted")),
        **_options(fields, game, "win", SELF_DRAW if self_drawn else DISCARD, chairs),
    }


def _instant(fields: Fields, game: Ruleset, chairs: int) -> dict[str, Any]:
    kind, player = _cell(fields)
    row = next((row for row in game.instants() if row.kind == kind), None)
    if row is None:
        raise RuleError(_("These house rules do not pay for this."), "cell")
    options = _options(fields, game, row.type, kind, chairs)
    return {"type": row.type, "kind": kind, "player": player, **options}


def _transfer(fields: Fields) -> dict[str, Any]:
    """No sheet sends one any more, but it may be waiting on a phone."""
    payee = fields.text("payee")
    return {
        "type": "transfer",
        "payer": fields.number("payer"),
        "payee": None if payee == EVERYONE else whole_number(payee, "payee"),
        "points": fields.points("points"),
        "note": _note(fields),
    }


def _figures(fields: Fields, game: Ruleset) -> dict[str, Any]:
    typed = fields.group("points")
    points = {player: whole_number(text or "0", "points") for player, text in typed.items()}
    return {"type": game.pad_type, "points": points, "note": _note(fields)}


def _note(fields: Fields) -> str:
    return fields.cleaned("note", lambda text: clean_text(text, limits.NOTE_LENGTH))


def _options(fields: Fields, game: Ruleset, kind: str, row: str, chairs: int) -> dict[str, Any]:
    written = {}
    for option in game.options[kind]:
        if not (option.asked and option.applies(row)):
            continue
        answer = _answer(fields, option, game, chairs)
        chip_on = fields.flag(f"with.{option.key}")
        if answer is not None:
            written[option.key] = answer
        elif chip_on or option.required:
            raise RuleError(_("“{label}” needs an answer.", label=option.label), option.key)
    return written


def _answer(fields: Fields, option: Option, game: Ruleset, chairs: int) -> object:
    key = option.key
    match option.widget:
        case "flag":
            return fields.flag(key)
        case "player":
            text = fields.text(key)
            return (text if text in option.others else whole_number(text, key)) if text else None
        case "counts":
            counts = {player: whole_number(n, key) for player, n in fields.group(key).items()}
            return counts if len(counts) >= chairs - (not option.winner_too) else None
        case "also":
            # Not in the order posted, which is the order of the taps.
            hands = sorted(fields.group(key).items())
            return [_other_hand(player, text, game) for player, text in hands if text] or None


def _other_hand(player: str, text: str, game: Ruleset) -> dict[str, Any]:
    winner = {"winner": whole_number(player, "also")}
    if text == LIMIT_HAND:
        return winner | {"limit_hand": True}
    return winner | {game.value_key: whole_number(text, "also")}


def fields_of(event: Event, game: Ruleset, seats: tuple[int, ...]) -> dict[str, str]:
    """What the event's sheet holds when it is opened for correction."""
    match event:
        case Win():
            return _win_fields(event, game, seats)
        case Kong() | Bonus():
            kind = row.kind if (row := game.instant(event)) else event.kind
            cell = {"type": "instant", "cell": f"{kind}:{event.player}"}
            return cell | _option_fields(event, game, kind, seats)
        case Draw():
            return {"type": "draw"} | _option_fields(event, game, "", seats)
        case FalseWin():
            return {"type": "false_win", "player": str(event.player)}
        case FreeTransfer() | Scores() | OtherPayment():
            gains = _gains(event, seats) if isinstance(event, FreeTransfer) else event.points
            points = {f"points.{player}": str(gains.get(player, 0)) for player in seats}
            return {"type": game.pad_type, **points, "note": event.note}


def _gains(transfer: FreeTransfer, seats: tuple[int, ...]) -> dict[int, int]:
    payees = set(seats) - {transfer.payer} if transfer.payee is None else {transfer.payee}
    return dict.fromkeys(payees, transfer.points) | {transfer.payer: -transfer.points * len(payees)}


def _win_fields(win: Win, game: Ruleset, seats: tuple[int, ...]) -> dict[str, str]:
    self_drawn = win.discarder is None
    columns = game.values() if self_drawn else game.discard_values()
    # A limit hand is worth the limit, whatever lower value was stored beside it.
    value = max(getattr(win, game.value_key) or 0, game.value_of(win))
    column = max((column for column in columns if column <= value), default=columns[0])
    source = SELF_DRAW if self_drawn else win.discarder
    fields = {"type": "win", "winner": str(win.winner), "cell": f"{source}:{column}"}
    if value != column:
        fields |= {"with.exact": "on", "exact": str(value)}
    if counted := counted_text(win):
        fields["counted"] = counted
    return fields | _option_fields(win, game, SELF_DRAW if self_drawn else DISCARD, seats)


def _option_fields(event: Event, game: Ruleset, row: str, seats: tuple[int, ...]) -> dict[str, str]:
    fields: dict[str, str] = {}
    winners, value = (event.winners, game.value_of(event)) if isinstance(event, Win) else ((), 0)
    for option in game.options[event.type]:
        if not (option.asked and option.applies(row) and value > option.above):
            continue
        key, answer = option.key, getattr(event, option.key)
        if option.widget == "counts":
            counted = (p for p in seats if option.winner_too or p not in winners)
            fields |= {f"{key}.{player}": str(answer.get(player, 0)) for player in counted}
        elif option.widget == "flag":
            fields |= {key: "on"} if answer else {}
        elif answer not in (None, ()):
            fields |= {} if option.required else {f"with.{key}": "on"}
            fields |= _also_fields(answer, game) if option.widget == "also" else {key: str(answer)}
    return fields


def _also_fields(hands: tuple[WinningHand, ...], game: Ruleset) -> dict[str, str]:
    return {
        f"also.{hand.winner}": LIMIT_HAND if hand.limit_hand else str(game.value_of(hand))
        for hand in hands
    }
