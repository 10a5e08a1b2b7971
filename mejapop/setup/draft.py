"""What has been chosen so far on a form with house rules, and the form that follows from it.

A draft is a flat set of fields, which `static/setup/draft.js` holds and sends:

    origin:NAME   what the page opened with, such as an earlier session's rules and seats
    GAME:NAME     a game's preset, its number of chairs, and its rules that were set by hand
    NAME          anything else that was set by hand: the game, the base, a seat

The form shows the origin, under the preset, under what was set by hand. No choice erases another,
so the order of the taps does not matter.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self
from urllib.parse import parse_qsl

from django.utils.translation import gettext as _

from mejapop.models import Preset, Table
from mejapop.setup import presets
from mejapop.setup.game_form import POINTS, GameForm, first_game, typed_stake
from mejapop.setup.rules_form import PREFIX, RuleField, typed_rules, typed_table
from mejapop.text.money import Stake
from scoring.rulesets import RULESETS, read_game

ORIGIN = "origin"


class Offer(NamedTuple):
    """A chip to start from. `pressed` is "mixed" where rules set by hand lie over it."""

    value: str
    name: str
    pressed: str


class SetupDraft:
    def __init__(self, fields: Mapping[str, str], tables: Sequence[Table] = ()) -> None:
        """`tables` are those whose saved rules this phone may use."""
        self.fields = fields
        self._origin = _within(fields, ORIGIN)
        unscoped = {name: text for name, text in fields.items() if ":" not in name}
        common = self._origin | unscoped
        self._game = read_game(common["game"]) if common.get("game") in RULESETS else first_game()
        self._by_hand = unscoped | _within(fields, self._game.code)
        self._table = next((table for table in tables if table.token == common.get("table")), None)
        self._preset_id = self._by_hand.pop("preset", "")

    @classmethod
    def opening_with(cls, origin: Mapping[str, str], tables: Sequence[Table] = ()) -> Self:
        return cls({f"{ORIGIN}:{name}": text for name, text in origin.items()}, tables)

    @classmethod
    def sent_with(cls, posted: Mapping[str, str], tables: Sequence[Table] = ()) -> Self:
        """The draft of a form that was refused. One sent with no script starts from what it has."""
        if written := posted.get("draft"):
            return cls(dict(parse_qsl(written, keep_blank_values=True)), tables)
        own_rules = posted.get("drawn") in (None, posted.get("game"))
        kept = {n: text for n, text in posted.items() if own_rules or not n.startswith(PREFIX)}
        return cls.opening_with(kept, tables)

    @property
    def typed(self) -> dict[str, str]:
        """What the form shows, by the name of each input."""
        return self.beneath | self._by_hand | {"drawn": self._game.code}

    @cached_property
    def beneath(self) -> dict[str, str]:
        """What the form would show with nothing set by hand."""
        values = {"game": first_game().code, "dealer": "0", **typed_stake(Stake())}
        values |= {n: text for n, text in self._origin.items() if not n.startswith(PREFIX)}
        values["chairs"] = str(self._game.seating(values.get("chairs")))
        # Plain points are what a preset has when it names no stake, so they wipe none.
        if self.preset and not self.preset.stake.is_points:
            values |= typed_stake(self.preset.stake)
        scale = self._by_hand.get("table-from", "")
        return values | self._rules_beneath() | typed_table(self._game, scale)

    @cached_property
    def preset(self) -> Preset | None:
        return next((p for p in self._presets if str(p.pk) == self._preset_id), None)

    @property
    def preset_is_gone(self) -> bool:
        return bool(self._preset_id) and self.preset is None

    def offers(self, game_form: GameForm) -> list[Offer]:
        tapped = "mixed" if self.changes(game_form) else "true"
        rules = game_form.rules.game and game_form.rules.game.written()

        def pressed(preset: Preset) -> str:
            if preset.stake == game_form.stake and preset.game.written() == rules:
                return "true"
            return tapped if preset == self.preset else "false"

        offers = [Offer(str(preset.pk), str(preset), pressed(preset)) for preset in self._presets]
        if self._origin_rules:
            return [Offer("", _("Last time's rules"), "false" if self.preset else tapped), *offers]
        return offers

    def changes(self, game_form: GameForm) -> list[object]:
        """The labels of whatever was set by hand, applies now, and differs from what is beneath."""
        differs = {name for name, text in self._by_hand.items() if text != self.beneath.get(name)}

        def is_changed(field: RuleField) -> bool:
            names = {box.name for box in field.boxes} | {f"{r.name}-limit" for r in field.rows}
            return field.shown and not differs.isdisjoint(names)

        labels: list[object] = [f.rule.about.label for f in game_form.rules.fields if is_changed(f)]
        stake = {"base"} if game_form.data["base"] == POINTS else {"base", "other_base", "currency"}
        return [_("The stake"), *labels] if differs & stake else labels

    @cached_property
    def _presets(self) -> list[Preset]:
        return presets.on_offer(self._game.code, self._table)

    @cached_property
    def _origin_rules(self) -> dict[str, str]:
        rules = {name: text for name, text in self._origin.items() if name.startswith(PREFIX)}
        return rules if self._origin.get("game") == self._game.code else {}

    def _rules_beneath(self) -> dict[str, str]:
        if self.preset:
            return typed_rules(self.preset.game)
        # The first of the site's presets, as the admin has left it.
        usual = (preset.game for preset in self._presets if preset.table_id is None)
        return self._origin_rules or typed_rules(next(usual, self._game))


def _within(fields: Mapping[str, str], scope: str) -> dict[str, str]:
    start = f"{scope}:"
    return {n.removeprefix(start): text for n, text in fields.items() if n.startswith(start)}
