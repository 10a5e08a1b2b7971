"""A picker with no session: the game, the rules, the seat and the hand all come from its URL."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse

from mejapop.counting.drafts import Draft, read_draft
from mejapop.counting.kinds import PICKERS
from mejapop.counting.picker import Picker
from mejapop.counting.winners import Source, Winner
from mejapop.models import Preset
from mejapop.money import Stake
from scoring.deal import WIND_NAMES, WINDS, Deal, Wind
from scoring.errors import RuleError
from scoring.hands.counter import Pattern
from scoring.hands.typed import format_hand
from scoring.prompts import SELF_DRAW
from scoring.ruleset import Ruleset
from scoring.rulesets import RULESETS, read_game
from scoring.words import _


class Rules(NamedTuple):
    """A game's standard rules, a preset's, or the standard with one pattern turned on."""

    game: Ruleset
    stake: Stake = Stake()
    preset: Preset | None = None
    turned_on: Pattern | None = None

    def query(self) -> dict[str, object]:
        preset, on = self.preset and self.preset.pk, self.turned_on and self.turned_on.code
        return {"game": self.game.code, "preset": preset, "with": on}


@dataclass(frozen=True)
class Calculator:
    rules: Rules
    picker: Picker

    @property
    def seats(self) -> tuple[Wind, ...]:
        return WINDS[: len(self.picker.winner.names)]

    @property
    def leaves_out_side_payments(self) -> bool:
        return any(option.required for option in self.rules.game.options["win"])

    @cached_property
    def presets(self) -> list[Preset]:
        return list(_presets(self.rules.game))

    def sources(self) -> list[Source]:
        """Those of every seat, since the seat can change without the page being drawn again."""
        winner = self.picker.winner
        winners = [replace(winner, player=player) for player in winner.deal.seats]
        found = {source for each in winners for source in each.sources.values()}
        return sorted(found, key=lambda source: (source.discarder is not None, source.discarder))

    def kit_varies(self) -> bool:
        """Whether choosing other rules can change the tiles and flags on offer."""
        games = [read_game(self.rules.game.code), *(preset.game for preset in self.presets)]
        return any(game.counter.kit(game.hand_rules()) != self.picker.kit for game in games)

    def url(self) -> str:
        winner = self.picker.winner
        seated = {"kind": self.picker.kind, "seat": winner.seat, "wind": winner.deal.wind}
        return _url(self.rules.query() | seated | self.picker.draft.query())


def _url(fields: dict[str, object]) -> str:
    return reverse("calculator", query={key: value for key, value in fields.items() if value})


def example_url(game: Ruleset, code: str) -> str:
    """The calculator, opened at a pattern's example."""
    hand, _rules = game.counter.example(code)
    line = format_hand(hand | {"concealed": hand["horses"]} if "horses" in hand else hand)
    return _url(
        {
            "game": game.code,
            "with": code if turning_on(game, code) else "",
            "hand": line,
            "no_bonus": "" if hand.get("bonus") else "on",
        }
    )


def turning_on(game: Ruleset, code: str) -> dict[str, Any]:
    """The house rules that a pattern needs before it scores."""
    needed = game.counter.example(code)[1]
    rules = {"patterns": dict(needed.patterns), "bonus_tiles": needed.bonus_tiles}
    return {key: value for key, value in rules.items() if value}


def _presets(game: Ruleset) -> QuerySet[Preset]:
    return Preset.objects.filter(table=None, hidden=False, ruleset=game.code)


def _read_rules(query: QueryDict) -> Rules:
    game = read_game(query.get("game", next(iter(RULESETS))))
    if wanted := query.get("preset"):
        preset = next((found for found in _presets(game) if str(found.pk) == wanted), None)
        if preset is None:
            raise RuleError(_("Those house rules are not on this site."))
        return Rules(preset.game, preset.stake, preset)
    if code := query.get("with"):
        pattern = {**game.counter.patterns, **game.counter.bonus_patterns}.get(code)
        if pattern is None:
            raise RuleError(_("This game has no pattern “{code}”.", code=code[:40]))
        return Rules(read_game(game.code, turning_on(game, code)), turned_on=pattern)
    return Rules(game)


def read_calculator(query: QueryDict) -> Calculator:
    """A seat, wind or `zimo` typed with the hand wins over the same in the rest of the query."""
    rules, draft = _read_rules(query), read_draft(query)
    game = rules.game
    seats = WINDS[: game.chairs[0]]
    seat = _wind(draft.hand.get("seat") or query.get("seat"), seats)
    wind = _wind(draft.hand.get("wind") or query.get("wind"), WINDS)
    deal = Deal(tuple(range(len(seats))), 0, wind)
    winner = Winner(game, deal, [str(WIND_NAMES[each]) for each in seats], seats.index(seat))
    kind = query.get("kind") or game.pickers[-1]
    if kind not in game.pickers:
        raise RuleError(_("This game is not counted in that way."))
    return Calculator(rules, PICKERS[kind](winner, replace(draft, source=_source(winner, draft))))


def salvaged(query: QueryDict) -> Calculator:
    """An empty calculator, with as many of a refused query's settings as can be read."""
    kept = QueryDict(mutable=True)
    for key in ("game", "preset", "with", "kind", "seat", "wind"):
        if key in query:
            kept.setlist(key, query.getlist(key))
            try:
                read_calculator(kept)
            except RuleError:
                del kept[key]
    return read_calculator(kept)


def _wind(given: str | None, among: tuple[Wind, ...]) -> Wind:
    for wind in among:
        if wind == (given or "E").upper():
            return wind
    raise RuleError(_("A seat or wind must be one of: {winds}.", winds=", ".join(among)))


def _source(winner: Winner, draft: Draft) -> str:
    if draft.hand.get("self_draw") or len(winner.sources) == 1:
        return SELF_DRAW
    if "self_draw" in draft.hand and draft.source in ("", SELF_DRAW):
        return list(winner.sources)[1]
    return draft.source
