"""An event in a few words, for boards, histories and logs."""

from scoring.events import (
    Bonus,
    Draw,
    Event,
    FalseWin,
    FreeTransfer,
    Kong,
    OtherPayment,
    PadEntry,
    Scores,
    Win,
    WinningHand,
)
from scoring.payouts import Names
from scoring.ruleset import Ruleset
from scoring.words import Phrase, _, isolate, ngettext, with_sign


def describe(game: Ruleset, event: Event, names: Names) -> str:
    parts = _parts(game, event, [isolate(name) for name in names])
    return " · ".join(str(part) for part in parts if part)


def leading_player(event: Event) -> int | None:
    """Whose gain or loss sums the event up."""
    match event:
        case Win():
            return event.winner
        case Draw():
            return None
        case FreeTransfer():
            return event.payer if event.payee is None else event.payee
        case Scores() | OtherPayment():
            return max(event.points, key=event.points.__getitem__, default=None)
        case _:
            return event.player


def _parts(game: Ruleset, event: Event, names: Names) -> list[Phrase | str | None]:
    match event:
        case Win():
            return _win(game, event, names)
        case Draw():
            return [_("Draw"), _fei(event, names)]
        case FalseWin():
            return [names[event.player], _("False win")]
        case Kong() | Bonus():
            return _instant(game, event, names)
        case FreeTransfer(payee=None):
            return [_("{name} pays everyone", name=names[event.payer]), isolate(event.note)]
        case FreeTransfer():
            payer, payee = names[event.payer], names[event.payee or 0]
            return [_("{payer} pays {payee}", payer=payer, payee=payee), isolate(event.note)]
        case Scores() | OtherPayment():
            return [*(_figures(event, names) or [_("Draw")]), isolate(event.note)]


def win_words(worth: Phrase | str | None, discarder: str | None) -> Phrase:
    """How a hand was won: "3 tai from Raj"."""
    if discarder is None:
        return _("{worth} self-drawn", worth=worth)
    if worth is None:
        return _("win from {name}", name=discarder)
    return _("{worth} from {name}", worth=worth, name=discarder)


def _win(game: Ruleset, win: Win, names: Names) -> list[Phrase | str | None]:
    discarder = None if win.discarder is None else names[win.discarder]

    def how(hand: WinningHand) -> Phrase:
        return win_words(game.hand_words(hand, self_drawn=discarder is None), discarder)

    parts: list[Phrase | str | None] = []
    for hand in win.hands:
        parts += [names[hand.winner], how(hand)]
    if win.robbed_kong:
        parts.append(_("robbed kong"))
    for payer in (win.liable, win.responsible):
        if isinstance(payer, int):
            parts.append(_("{name} liable", name=names[payer]))
    if win.responsible == "nobody":
        parts.append(_("nobody liable"))
    return [*parts, _fei(win, names)]


def _figures(entry: PadEntry, names: Names) -> list[Phrase | str]:
    """The biggest gain first, and equal figures together: "Ali +16", "Raj, Mei −8 each"."""
    parts: list[Phrase | str] = []
    for points in sorted(set(entry.points.values()), reverse=True):
        who = [names[player] for player, own in entry.points.items() if own == points]
        both = {"names": ", ".join(who), "figure": with_sign(points)}
        parts.append(_("{names} {figure} each", **both) if who[1:] else " ".join(both.values()))
    return parts


def _fei(event: Win | Draw, names: Names) -> Phrase | None:
    counts = ", ".join(f"{names[player]} {count}" for player, count in event.fei.items())
    return _("fei: {counts}", counts=counts) if counts else None


def _instant(game: Ruleset, event: Kong | Bonus, names: Names) -> list[Phrase | str | None]:
    row = game.instant(event)
    source = event.discarder if isinstance(event, Kong) else event.only_from
    pairs = event.pairs if isinstance(event, Bonus) else 0
    return [
        names[event.player],
        row.label if row else event.kind,
        ngettext("with {count} pair", "with {count} pairs", pairs) if pairs else None,
        _("from the deal") if isinstance(event, Bonus) and event.dealt else None,
        None if source is None else _("from {name}", name=names[source]),
    ]
