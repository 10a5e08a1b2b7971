"""What the win, draw and bonus sheets show, drawn from the game's own prompts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mejapop.entry.events import EVERYONE, LIMIT_HAND
from scoring.describe import win_words
from scoring.prompts import DISCARD, FEEDER, SELF_DRAW, Option
from scoring.ruleset import Ruleset
from scoring.sheet import Sheet
from scoring.words import _

PICKER_LABELS = {
    "tiles": _("Count from tiles"),
    "patterns": _("Pick patterns"),
    "horses": _("Tap the horses"),
}


class Radio(NamedTuple):
    name: str
    value: str
    text: object
    # The accessible name, where the text alone would not do.
    label: object
    checked: bool
    # Hidden when this player is the one who won or earned the bonus.
    player: str = ""


class Line(NamedTuple):
    label: object
    radios: list[Radio]
    row: str = ""
    player: str = ""


class Asked(NamedTuple):
    option: Option
    on: bool
    lines: list[Line]


@dataclass(frozen=True)
class Sheets:
    """For one seating. `filled` holds the fields of an event being corrected."""

    game: Ruleset
    seats: tuple[int, ...]
    names: tuple[str, ...]
    filled: Mapping[str, str] = field(default_factory=dict)
    # Who played the round just finished, if others play this one.
    seats_before: tuple[int, ...] = ()

    @classmethod
    def for_board(cls, sheet: Sheet) -> "Sheets":
        seats = sheet.deal.seats
        before = sheet.rounds[-2].deal.seats if sheet.played else seats
        swapped = set(before) != set(seats)
        return cls(sheet.game, seats, sheet.players, seats_before=before if swapped else ())

    def winners(self) -> list[Radio]:
        return self._players("winner")

    def offenders(self) -> list[Radio]:
        return self._players("player")

    def dealers(self) -> list[Radio]:
        return self._players("dealer")

    def payers(self) -> list[Radio]:
        return self._players("payer")

    def payees(self) -> list[Radio]:
        return [*self._players("payee", others=True), self._radio("payee", EVERYONE, _("Everyone"))]

    def seated(self) -> list[str]:
        return [self.names[player] for player in self.seats]

    def units(self) -> list[str]:
        """The heads of the win grid's columns: "tai"."""
        return [self._worths[v].replace(str(v), "").strip() for v in self.game.values()]

    def win_grid(self) -> list[Line]:
        self_draw = Line(_("Self-draw"), self._win_cells(None, self.game.values()), SELF_DRAW)
        return [self_draw] + [
            Line(
                _("From {name}", name=self.names[player].replace(" ", "\N{NO-BREAK SPACE}")),
                self._win_cells(player, self.game.discard_values()),
                DISCARD,
                str(player),
            )
            for player in self.seats
        ]

    def instant_grid(self) -> list[Line]:
        def cell(kind: str, what: object, points: int, player: int) -> Radio:
            label = _("{what} for {name}", what=what, name=self.names[player])
            # Whoever feeds a kong and pays for it pays everyone's share.
            fed = FEEDER in self.game.options["kong"] and FEEDER.applies(kind)
            paid = points * (len(self.seats) - 1) if fed else points
            return self._radio("cell", f"{kind}:{player}", str(paid), label)

        return [
            Line(
                row.label, [cell(row.kind, row.label, row.points, p) for p in self.seats], row.kind
            )
            for row in self.game.instants()
        ]

    def pickers(self) -> list[tuple[str, object]]:
        return [(picker, PICKER_LABELS[picker]) for picker in self.game.pickers]

    def exact_on(self) -> bool:
        return "with.exact" in self.filled

    def win_options(self) -> list[Asked]:
        return self._asked("win")

    def draw_options(self) -> list[Asked]:
        return self._asked("draw")

    def instant_options(self) -> list[Asked]:
        return self._asked("bonus")

    @cached_property
    def _worths(self) -> dict[int, str]:
        return {value: str(self.game.worth(value)) for value in self.game.values()}

    def _win_cells(self, discarder: int | None, values: Sequence[int]) -> list[Radio]:
        game, cells = self.game, []
        valued = len(values) > 1 or len(game.values()) == 1
        source, name = (
            (SELF_DRAW, None) if discarder is None else (discarder, self.names[discarder])
        )
        for value in values:
            worth = self._worths[value] if valued else None
            more = "+" if value == values[-1] and game.last_means_more() else ""
            text = f"{value}{more}" if worth else _("Win")
            cells.append(self._radio("cell", f"{source}:{value}", text, win_words(worth, name)))
        return cells

    def _asked(self, kind: str) -> list[Asked]:
        return [
            Asked(option, self._is_on(option), self._lines(option))
            for option in self.game.options[kind]
            if option.asked
        ]

    def _is_on(self, option: Option) -> bool:
        return (option.key if option.widget == "flag" else f"with.{option.key}") in self.filled

    def _lines(self, option: Option) -> list[Line]:
        match option.widget:
            case "flag":
                return []
            case "player":
                others = [self._radio(option.key, *other) for other in option.others.items()]
                return [Line("", self._players(option.key, others=True) + others)]
            case "counts":
                return [self._counts(option, player) for player in self.seats]
            case "also":
                return [self._other_hand(option, player) for player in self.seats]

    def _counts(self, option: Option, player: int) -> Line:
        name = f"{option.key}.{player}"
        numbers = {*option.numbers, int(self.filled.get(name, option.numbers[0]))}
        choices = [(str(number), str(number)) for number in sorted(numbers)]
        return self._line(option, player, choices, leaves_out_winner=not option.winner_too)

    def _other_hand(self, option: Option, player: int) -> Line:
        game = self.game
        values = game.discard_values()
        choices: list[tuple[str, object]] = [("", "–")]
        choices += [(str(v), str(v) if len(values) > 1 else _("Win")) for v in values]
        if any(other.key == "limit_hand" for other in game.options["win"]):
            choices.append((LIMIT_HAND, _("Limit hand")))
        return self._line(option, player, choices, leaves_out_winner=True)

    def _line(
        self,
        option: Option,
        player: int,
        choices: Iterable[tuple[str, object]],
        *,
        leaves_out_winner: bool,
    ) -> Line:
        name, who = f"{option.key}.{player}", self.names[player]
        radios = [
            self._radio(
                name,
                value,
                text,
                _("{what} for {name}: {answer}", what=option.label, name=who, answer=text),
            )
            for value, text in choices
        ]
        return Line(who, radios, player=str(player) if leaves_out_winner else "")

    def _players(self, name: str, *, others: bool = False) -> list[Radio]:
        radios = (self._radio(name, str(player), self.names[player]) for player in self.seats)
        return [radio._replace(player=radio.value) if others else radio for radio in radios]

    def _radio(self, name: str, value: str, text: object, label: object = "") -> Radio:
        return Radio(name, value, text, label, self.filled.get(name) == value)
