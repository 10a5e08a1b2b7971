"""A picker with no session. Its address holds the game, the rules, the seat and the hand."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse
from pydantic_core import from_json

from mejapop.counting.drafts import HandDraft, read_draft
from mejapop.counting.examples import turning_on
from mejapop.counting.picker import Picker
from mejapop.counting.taps import after, picker_for
from mejapop.counting.winners import Winner
from mejapop.models import Preset
from mejapop.text.money import Stake, read_base, read_currency
from scoring.deal import WIND_NAMES, WINDS, Deal, Wind
from scoring.errors import RuleError
from scoring.hands.counter import Pattern
from scoring.prompts import DISCARD, SELF_DRAW
from scoring.ruleset import Ruleset
from scoring.rulesets import RULESETS, read_game
from scoring.words import Phrase, _

STANDARD = "standard"
# Fields that hold rules for one game. They stay in the address while another game is showing.
KEPT_FIELDS = ("with", "rules")

Read = TypeVar("Read")


class Rules(NamedTuple):
    """A game's standard rules, a preset's, a table's, or the standard with a pattern turned on."""

    game: Ruleset
    stake: Stake = Stake()
    preset: Preset | None = None
    # What the rules are called, if they came in the address.
    given: Phrase | None = None


@dataclass(frozen=True)
class Calculator:
    """`slip` says what was wrong with the address or the last tap."""

    query: QueryDict
    rules: Rules
    picker: Picker
    slip: Phrase | None

    @property
    def seats(self) -> tuple[Wind, ...]:
        return WINDS[: len(self.picker.winner.names)]

    @property
    def leaves_out_side_payments(self) -> bool:
        return any(option.required for option in self.rules.game.options["win"])

    @cached_property
    def presets(self) -> list[Preset]:
        return list(_presets().filter(ruleset=self.rules.game.code))

    def hidden_fields(self) -> list[tuple[str, str]]:
        return [(name, self.query.get(name, "")) for name in KEPT_FIELDS if self.query.get(name)]

    @cached_property
    def address(self) -> str:
        return self._address(self.rules.game, self.picker.draft)

    def games(self) -> list[tuple[Ruleset, str]]:
        """Each game, with the address of this hand in it."""
        draft = self.picker.draft
        return [
            (game, self._address(game, replace(draft, kind=_kind(game, draft.kind))))
            for game in counted_games()
        ]

    def _address(self, game: Ruleset, draft: HandDraft) -> str:
        winner, preset = self.picker.winner, self.query.get("preset", "")
        fields = [
            ("game", game.code),
            *([("preset", preset)] if self.rules.preset or preset == STANDARD else []),
            *self.hidden_fields(),
            *{"kind": draft.kind, "seat": winner.seat, "wind": winner.deal.wind}.items(),
            *draft.hand_fields(),
        ]
        return reverse("calculator", query=fields)


def counted_games() -> list[Ruleset]:
    return [read_game(code) for code, game in RULESETS.items() if game.pickers]


def address_for(game: Ruleset, stake: Stake, wind: Wind) -> str:
    """The calculator under a table's rules. It names no session, so it is safe to pass on."""
    standard = read_game(game.code).written()
    rules = {key: value for key, value in game.written().items() if value != standard[key]}
    if "patterns" in rules:
        rules["patterns"] = dict(sorted(rules["patterns"].items() - standard["patterns"].items()))
    own = {
        "ruleset": game.code,
        "rules": rules,
        "base": str(stake.base),
        "currency": stake.currency,
    }
    packed = json.dumps(own, separators=(",", ":"), ensure_ascii=False)
    return reverse("calculator", query={"game": game.code, "wind": wind, "rules": packed})


def read_calculator(query: QueryDict) -> Calculator:
    """Whatever cannot be read takes its default, so that the rest of the address is not lost."""
    slips: list[Phrase] = []

    def attempt(read: Callable[[], Read], otherwise: Read) -> Read:
        try:
            return read()
        except RuleError as error:
            slips.append(error.cause)
            return otherwise

    game = attempt(lambda: _game(query), counted_games()[0])
    rules = attempt(lambda: _rules(query, game), Rules(game))
    kind = _kind(game, query.get("kind", ""))
    seated = HandDraft(kind, seat=query.get("seat", "").upper(), wind=query.get("wind", "").upper())
    draft = attempt(lambda: read_draft(query, kind), seated)
    draft, slip = after(_winner(rules.game, draft, []), draft, query.getlist("tap"))
    winner = _winner(rules.game, draft, slips)
    picker = picker_for(winner, replace(draft, source=_source(winner, draft.source)))
    return Calculator(query, rules, picker, slip or next(iter(slips), None))


def _kind(game: Ruleset, wanted: str) -> str:
    return next(kind for kind in (wanted, "tiles", *game.pickers) if kind in game.pickers)


def _presets() -> QuerySet[Preset]:
    return Preset.objects.filter(table=None, hidden=False)


def _game(query: QueryDict) -> Ruleset:
    game = read_game(query.get("game", next(iter(RULESETS))))
    if not game.pickers:
        raise RuleError(_("This game is not counted in that way."))
    return game


def _rules(query: QueryDict, game: Ruleset) -> Rules:
    """Rules of another game are those that were chosen before the game was changed."""
    given = _given_rules(query, game)
    wanted = query.get("preset", "")
    if wanted == STANDARD:
        return Rules(game, given=given.given)
    if wanted:
        preset = next((found for found in _presets() if str(found.pk) == wanted), None)
        if preset is None:
            raise RuleError(_("Those house rules are not on this site."))
        if preset.ruleset == game.code:
            return Rules(preset.game, preset.stake, preset, given.given)
    return given


def _given_rules(query: QueryDict, game: Ruleset) -> Rules:
    if packed := query.get("rules"):
        try:
            own = from_json(packed)
            stake = read_base(own["base"]).with_sign(read_currency(own["currency"]))
            if own["ruleset"] == game.code:
                return Rules(
                    read_game(game.code, own["rules"]), stake, None, _("The table's rules")
                )
        except (ValueError, TypeError, KeyError, AttributeError, ValidationError):
            raise RuleError(_("The house rules in this link cannot be read.")) from None
    if code := query.get("with"):
        if pattern := _patterns(game).get(code):
            name = _("Standard, with {pattern}", pattern=pattern.name)
            return Rules(read_game(game.code, turning_on(game, code)), given=name)
        if not any(code in _patterns(other) for other in counted_games()):
            raise RuleError(_("This game has no pattern “{code}”.", code=code[:40]))
    return Rules(game)


def _patterns(game: Ruleset) -> dict[str, Pattern]:
    return {**game.counter.patterns, **game.counter.bonus_patterns}


def _winner(game: Ruleset, draft: HandDraft, slips: list[Phrase]) -> Winner:
    seats = WINDS[: game.chairs[0]]

    def wind(given: str, among: tuple[Wind, ...]) -> Wind:
        if given and given not in among:
            slips.append(_("A seat or wind must be one of: {winds}.", winds=", ".join(among)))
        return next((each for each in among if each == given), "E")

    deal = Deal(tuple(range(len(seats))), 0, wind(draft.wind, WINDS))
    names = [str(WIND_NAMES[each]) for each in seats]
    return Winner(game, deal, names, seats.index(wind(draft.seat, seats)), imagined=True)


def _source(winner: Winner, source: str) -> str:
    discards = [code for code in winner.sources if code != SELF_DRAW]
    return discards[0] if source == DISCARD and discards else source
