"""Scores a whole round: refuses what cannot be, then asks the game who pays."""

from collections.abc import Sequence

from scoring import limits
from scoring.deal import Deal, deal_at
from scoring.errors import RuleError, at
from scoring.events import (
    COUNTED_KEYS,
    Bonus,
    Draw,
    Event,
    FalseWin,
    FreeTransfer,
    Happening,
    Kong,
    OtherPayment,
    Scores,
    Win,
)
from scoring.hands.counter import ANY_RULES
from scoring.payouts import Names, Payout, evened_out, one_pays, pays_each
from scoring.prompts import DISCARD, SELF_DRAW
from scoring.ruleset import Ruleset
from scoring.words import _, with_sign

_ALWAYS_ALLOWED = frozenset(["type", "winner", "player", "kind", "seats", "pairs", *COUNTED_KEYS])
_VOID = Payout((), (_("The draw cancels this round's kongs."),))


def score_round(game: Ruleset, events: Sequence[Event], deal: Deal, names: Names) -> list[Payout]:
    """One payment for each event. The round is scored whole, as a draw can cancel its kongs."""
    if len(events) > limits.EVENTS_A_ROUND:
        raise RuleError(_("A round holds at most {most} entries.", most=limits.EVENTS_A_ROUND))
    payments = []
    for number, event in enumerate(events, 1):
        with at(_("event {number}", number=number)):
            if event.closes and number < len(events):
                raise RuleError(_("This closes the round, so it must come last."))
            payment = score_event(game, event, deal, names)
        payments.append(_VOID if game.voids(event, events[-1]) else payment)
    return payments


def score_event(game: Ruleset, event: Event, deal: Deal, names: Names) -> Payout:
    deal = deal_at(deal, event)
    _check_seated(event, deal, names)
    if not (game.has_wins or isinstance(event, Scores | Draw)):
        raise RuleError(_("In this game, a round is a figure for each player."), "type")
    match event:
        case Win():
            _check_win(game, event)
            return game.pay_win(event, deal, names)
        case Draw():
            _check_keys(game, event, event.type, "")
            return game.pay_draw(event, deal, names)
        case Kong() | Bonus():
            _check_instant(game, event)
            return game.pay_instant(event, deal, names)
        case FalseWin():
            if not game.has_false_win:
                raise RuleError(
                    _("This game has no false win. Log another payment instead."), "type"
                )
            return game.pay_false_win(event, deal, names)
        case FreeTransfer():
            return _pay_transfer(event, deal, names)
        case Scores() | OtherPayment():
            _check_figures(game, event)
            return evened_out(event.points, "scores", _("The figures add up to zero."))


def _check_seated(event: Event, deal: Deal, names: Names) -> None:
    for key, player in event.players():
        if player >= len(names):
            raise RuleError(_("There is no such player."), key)
        if player not in deal.seats:
            raise RuleError(_("{name} is not seated in this round.", name=names[player]), key)


def _check_keys(game: Ruleset, event: Happening, kind: str, row: str, *also: str) -> None:
    written = event.written()
    for key in sorted(event.model_fields_set):
        if key in _ALWAYS_ALLOWED or key in also:
            continue
        option = next((option for option in game.options[kind] if option.key == key), None)
        if option is None:
            raise RuleError(_("This game's house rules do not allow this."), key)
        if key in written and not option.applies(row):
            raise RuleError(_("This does not go with that kind of entry."), key)


def _check_win(game: Ruleset, win: Win) -> None:
    row = SELF_DRAW if win.discarder is None else DISCARD
    for hand in win.hands:
        _check_keys(game, hand, win.type, row, "discarder", game.value_key)
        if game.value_key == "value" and hand.value is None and not hand.limit_hand:
            raise RuleError(_("Say what the hand is worth."), "value")
    if len(set(win.winners)) < len(win.winners):
        raise RuleError(_("Nobody can win twice with one tile."), "also")
    if win.discarder in win.winners:
        raise RuleError(_("The winner cannot be the discarder."), "discarder")
    for key in ("liable", "responsible"):
        if getattr(win, key) in win.winners:
            raise RuleError(_("Winners cannot pay for their own hand."), key)
    check_counted(game, win)


def check_counted(game: Ruleset, win: Win) -> None:
    if (win.hand is not None or win.patterns) and not game.has_counter:
        raise RuleError(_("This game is not counted in that way."), "hand")
    if win.hand is not None:
        game.counter.check(win.hand)
    if win.picked is not None:
        if game.picks is None:
            raise RuleError(_("This game is not counted in that way."), "picked")
        game.picks.read(win.picked, ANY_RULES)
    for code in win.patterns:
        if code not in game.counter.patterns:
            raise RuleError(_("This game has no pattern “{code}”.", code=code[:40]), "patterns")


def _check_instant(game: Ruleset, event: Kong | Bonus) -> None:
    if game.instant(event) is None:
        raise RuleError(_("These house rules do not pay for this."), "kind")
    _check_keys(game, event, event.type, event.kind)
    if isinstance(event, Bonus) and event.pairs and event.kind != "four_animals":
        raise RuleError(_("This does not go with that kind of entry."), "pairs")
    for key, player in event.players():
        if key not in ("player", "seats") and player == event.player:
            raise RuleError(_("Players cannot pay themselves."), key)


def _check_figures(game: Ruleset, event: Scores | OtherPayment) -> None:
    if event.type != game.pad_type:
        raise RuleError(_("This game's house rules do not allow this."), "type")
    if difference := sum(event.points.values()):
        cause = _("The figures must add up to zero, not {sum}.", sum=with_sign(difference))
        raise RuleError(cause, "points")
    if not (event.points or event.closes):
        raise RuleError(_("Say who pays, and how much."), "points")


def _pay_transfer(event: FreeTransfer, deal: Deal, names: Names) -> Payout:
    if event.payee is None:
        return pays_each(deal, event.payer, event.points, "transfer", names)
    if event.payee == event.payer:
        raise RuleError(_("Players cannot pay themselves."), "payee")
    return one_pays(event.payer, event.payee, event.points, "transfer", names)
