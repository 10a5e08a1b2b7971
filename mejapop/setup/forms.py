"""The set-up form: the table, the seats and the terms."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple
from zoneinfo import available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import F, Max
from django.utils.translation import gettext as _

from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Preset, Session, Table
from mejapop.setup import presets
from mejapop.setup.game_form import GameForm, typed_game, typed_stake
from mejapop.setup.rules_form import typed_rules
from mejapop.text.names import NAME_LIMIT, clean_name, clean_text, fold
from scoring import limits
from scoring.deal import Setup
from scoring.rulesets import RULESETS
from scoring.sheet import ScoreSheet, new_sheet

SEATS = tuple(f"seat{number}" for number in range(1, limits.MOST_CHAIRS + 1))
NAMES_OFFERED = 40

_zones = cache(available_timezones)


def typed_like(snapshot: Snapshot) -> dict[str, str]:
    """The same rules and base, and the seats as they last stood."""
    sheet = snapshot.sheet
    names = [sheet.players[player] for player in sheet.deal.seats]
    seats = dict(zip(SEATS, names, strict=False))
    chairs = {"chairs": str(len(names))} if len(sheet.game.chairs) > 1 else {}
    return typed_game(sheet.game, snapshot.stake) | seats | chairs


class SeatField(NamedTuple):
    field: forms.BoundField
    number: str
    chair: str
    shown: bool
    deals: bool


class SetupForm(forms.Form):
    """`tables` are those that this phone can score, and `hosted` the ones that it hosts."""

    table = forms.CharField(required=False)
    table_name = forms.CharField(required=False)
    chairs = forms.CharField(required=False)
    dealer = forms.CharField(required=False)
    preset = forms.CharField(required=False)
    save_as = forms.CharField(required=False)
    replaces = forms.CharField(required=False)

    def __init__(
        self, typed: Mapping[str, str], tables: Sequence[Table], hosted: Sequence[Table]
    ) -> None:
        typed = _with_chairs(typed)
        super().__init__(typed, auto_id="%s")
        self.fields |= {seat: forms.CharField(required=False) for seat in SEATS}
        self.tables = tables
        self.at = next((table for table in tables if table.token == typed.get("table")), None)
        self.may_save = self.at is None or self.at in hosted
        self.named_preset = _named_preset(typed, self.at)
        if preset := self.named_preset:
            stake = {} if "base" in typed else typed_stake(preset.stake)
            typed = typed_rules(preset.game) | stake | typed
        self.game_form = GameForm(typed)

    @property
    def seats(self) -> list[SeatField]:
        dealer = self.data.get("dealer") or "0"
        return [
            SeatField(self[seat], str(n + 1), str(n), n < self.game_form.chairs, dealer == str(n))
            for n, seat in enumerate(SEATS)
        ]

    @property
    def chair_choices(self) -> list[int]:
        return sorted(self.game_form.rules.standard.chairs)

    @property
    def has_dealer(self) -> bool:
        rules = self.game_form.rules
        return (rules.game or rules.standard).has_dealer

    @cached_property
    def known_names(self) -> list[str]:
        """The table's players, those who played last first."""
        if self.at is None:
            return []
        players = self.at.players.known().annotate(last=Max("attendances__session__started"))
        ordered = players.order_by(F("last").desc(nulls_last=True), "pk")
        return list(ordered.values_list("name", flat=True)[:NAMES_OFFERED])

    @property
    def time_zone(self) -> str:
        """Nobody can correct what their browser says, so an unknown zone is no error."""
        zone: str = self.data.get("time_zone", "")
        return zone if zone and zone in _zones() else "UTC"

    @property
    def sheet(self) -> ScoreSheet:
        """The empty score sheet of a valid form."""
        names = [self.cleaned_data[seat] for seat in SEATS[: self.game_form.chairs]]
        setup = Setup(seats=tuple(range(len(names))), dealer=self.cleaned_data["dealer"])
        return new_sheet(self.game_form.chosen[0], names, setup)

    def is_valid(self) -> bool:
        return super().is_valid() and self.game_form.is_valid()

    def clean_table(self) -> None:
        if self.cleaned_data["table"] and self.at is None:
            raise ValidationError(_("This phone cannot score for that group. Choose another."))

    def clean_table_name(self) -> str:
        return "" if self.at else clean_text(self.cleaned_data["table_name"], NAME_LIMIT)

    def clean_chairs(self) -> None:
        has_choice = len(self.game_form.rules.standard.chairs) > 1
        if has_choice and self.cleaned_data["chairs"] != str(self.game_form.chairs):
            raise ValidationError(_("Choose how many play."))

    def clean_dealer(self) -> int:
        chair = self.cleaned_data["dealer"] or "0"
        if chair not in map(str, range(self.game_form.chairs)):
            raise ValidationError(_("Choose which of the seated players deals first."))
        return int(chair)

    def clean_preset(self) -> None:
        if self.cleaned_data["preset"] and self.named_preset is None:
            raise ValidationError(_("That preset is no longer offered. Check the house rules."))

    def clean_replaces(self) -> Session | None:
        """The session to finish, if it is still there and this phone can score it."""
        token = self.cleaned_data["replaces"]
        ours = Session.objects.filter(table__in=self.tables, deleted=None)
        return ours.filter(token=token).first() if token else None

    def clean_save_as(self) -> Preset | None:
        name = self.cleaned_data["save_as"]
        if not (name and self.may_save and self.game_form.is_valid()):
            return None
        return presets.named(name, self.at, self.game_form.columns)

    def clean(self) -> None:
        taken: dict[str, int] = {}
        for number, seat in enumerate(SEATS[: self.game_form.chairs], 1):
            try:
                if seat in self.cleaned_data:
                    self.cleaned_data[seat] = _seated(self.cleaned_data[seat], number, taken)
            except ValidationError as error:
                self.add_error(seat, error)


def _seated(text: str, number: int, taken: dict[str, int]) -> str:
    name = clean_name(text)
    if (first := taken.setdefault(fold(name), number)) != number:
        message = _("Seat %(seat)d has this name too. Add an initial to tell them apart.")
        raise ValidationError(message, params={"seat": first})
    return name


def _named_preset(typed: Mapping[str, str], table: Table | None) -> Preset | None:
    """A page sends every rule as it shows it, but a script may name a preset instead."""
    code, wanted = typed.get("game", ""), typed.get("preset")
    offered = presets.on_offer(code, table) if wanted and code in RULESETS else []
    return next((preset for preset in offered if str(preset.pk) == wanted), None)


def _with_chairs(typed: Mapping[str, str]) -> dict[str, str]:
    """Where nothing says how many play, the names do."""
    named = max((number for number, seat in enumerate(SEATS, 1) if typed.get(seat)), default=0)
    game = RULESETS.get(typed.get("game", ""))
    return {"chairs": str(game.seating(named) if game else named), **typed}
