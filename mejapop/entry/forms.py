"""What the sheets show, drawn from the game's own prompts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mejapop.entry.events import LIMIT_HAND
from mejapop.entry.keypad import Keypad, PadRow
from mejapop.text.badges import badges
from mejapop.text.labels import short_labels
from scoring.describe import win_words
from scoring.events import WinningHand
from scoring.prompts import SELF_DRAW, Option
from scoring.ruleset import Ruleset
from scoring.sheet import ScoreSheet
from scoring.words import _, isolate

PICKER_LABELS = {
    "tiles": _("Count from tiles"),
    "patterns": _("Pick patterns"),
    "horses": _("Tap the horses"),
}
# More squares than fit on a phone. Each further stretch is laid out only when it is scrolled to.
STRETCH = 8

Conditions = Mapping[str, object]
"""When a part of a sheet applies, by the names that static/entry/draft.js knows."""
ALWAYS: Conditions = {}


class Radio(NamedTuple):
    name: str
    value: str
    text: object
    # The accessible name, where the text alone would not do.
    label: object
    checked: bool
    conditions: Conditions = ALWAYS
    # Whose colour it shows, if it stands for a player.
    player: int | None = None


class GridRow(NamedTuple):
    label: object
    radios: list[Radio]
    conditions: Conditions = ALWAYS
    # In the win grid: "self", or the discarder.
    source: str = ""
    # Whose colour it shows, if it is a player's row.
    player: int | None = None

    def stretches(self) -> list[list[Radio]]:
        return [self.radios[at : at + STRETCH] for at in range(0, len(self.radios), STRETCH)]


class Asked(NamedTuple):
    option: Option
    # The field of its chip.
    chip: str
    on: bool
    rows: list[GridRow]

    def conditions(self) -> Conditions:
        option = self.option
        rows = {"rows": " ".join(option.rows)} if option.rows else {}
        return rows | ({"above": option.above} if option.above >= 0 else {})


@dataclass(frozen=True)
class EntryForms:
    """For one seating. `filled` holds the fields of an event being corrected."""

    game: Ruleset
    seats: tuple[int, ...]
    names: tuple[str, ...]
    filled: Mapping[str, str] = field(default_factory=dict)
    # Who played the round just finished, if others play this one.
    seats_before: tuple[int, ...] = ()

    @classmethod
    def for_board(cls, sheet: ScoreSheet) -> "EntryForms":
        seats = sheet.deal.seats
        before = sheet.rounds[-2].deal.seats if sheet.played else seats
        swapped = set(before) != set(seats)
        return cls(sheet.game, seats, sheet.players, seats_before=before if swapped else ())

    def winners(self) -> list[Radio]:
        return self._players("winner", self._seated)

    def offenders(self) -> list[Radio]:
        return self._players("player", self._seated)

    def dealers(self) -> list[Radio]:
        return self._players("dealer", self._seated)

    def keypad(self) -> Keypad:
        """Another payment can be for the round just finished, which others may have played."""
        players = self.of_either_round if self.game.has_wins else self._seated
        by_player = badges(self.names)
        rows = [
            PadRow(player, by_player[player], self.filled.get(f"points.{player}", ""), conditions)
            for player, conditions in players.items()
        ]
        return Keypad(rows)

    def units(self) -> list[str]:
        """The heads of the win grid's columns: "tai"."""
        return [self._worths[v].replace(str(v), "").strip() for v in self.game.values()]

    def limit(self) -> int:
        """What a limit hand is worth, in games that have them."""
        return self.game.value_of(WinningHand(winner=0, limit_hand=True))

    def win_grid(self) -> list[GridRow]:
        self_drawn = self._win_cells(None, self.game.values())
        return [GridRow(_("Self-draw"), self_drawn, source=SELF_DRAW)] + [
            GridRow(
                _("From {name}", name=self.labels[player].replace(" ", "\N{NO-BREAK SPACE}")),
                self._win_cells(player, self.game.discard_values()),
                {"player": player},
                str(player),
                player,
            )
            for player in self.seats
        ]

    def pickers(self) -> list[tuple[str, object]]:
        return [(picker, PICKER_LABELS[picker]) for picker in self.game.pickers]

    def exact_on(self) -> bool:
        return "with.exact" in self.filled

    def win_options(self) -> list[Asked]:
        return self._asked("win", self._seated)

    def draw_options(self) -> list[Asked]:
        return self._asked("draw", self._seated)

    def instant_options(self) -> list[Asked]:
        return self._asked("bonus", self.of_either_round)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return short_labels(self.names)

    @cached_property
    def _worths(self) -> dict[int, str]:
        return {value: str(self.game.worth(value)) for value in self.game.values()}

    @cached_property
    def _seated(self) -> dict[int, Conditions]:
        return dict.fromkeys(self.seats, ALWAYS)

    @cached_property
    def of_either_round(self) -> dict[int, Conditions]:
        """For what can also go into the round just finished. Each shows only for their round."""
        players: dict[int, Conditions] = {}
        for now, before in zip(self.seats, self.seats_before or self.seats, strict=True):
            joined = self.seats_before and now not in self.seats_before
            players[now] = {"seating": "now"} if joined else {}
            if before not in self.seats:
                players[before] = {"seating": "before"}
        return players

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
            cells.append(self.radio("cell", f"{source}:{value}", text, win_words(worth, name)))
        return cells

    def _asked(self, kind: str, players: dict[int, Conditions]) -> list[Asked]:
        asked = []
        for option in self.game.options[kind]:
            chip = option.key if option.widget == "flag" else f"with.{option.key}"
            if option.asked:
                asked.append(Asked(option, chip, chip in self.filled, self._rows(option, players)))
        return asked

    def _rows(self, option: Option, players: dict[int, Conditions]) -> list[GridRow]:
        match option.widget:
            case "flag":
                return []
            case "player":
                others = [self.radio(option.key, *other) for other in option.others.items()]
                return [GridRow("", self._players(option.key, _but_the_subject(players)) + others)]
            case "counts":
                return [self._counts(option, player) for player in self.seats]
            case "also":
                return [self._other_hand(option, player) for player in self.seats]

    def _counts(self, option: Option, player: int) -> GridRow:
        name = f"{option.key}.{player}"
        numbers = {*option.numbers, int(self.filled.get(name, option.numbers[0]))}
        choices = [(str(number), str(number)) for number in sorted(numbers)]
        return self._row(option, player, choices, {} if option.winner_too else {"player": player})

    def _other_hand(self, option: Option, player: int) -> GridRow:
        game = self.game
        values = game.discard_values()
        choices: list[tuple[str, object]] = [("", "–")]
        choices += [(str(v), str(v) if len(values) > 1 else _("Win")) for v in values]
        if any(other.key == "limit_hand" for other in game.options["win"]):
            choices.append((LIMIT_HAND, _("Limit hand")))
        return self._row(option, player, choices, {"loser": player})

    def _row(
        self, option: Option, player: int, choices: Iterable[tuple[str, object]], when: Conditions
    ) -> GridRow:
        name, who = f"{option.key}.{player}", self.names[player]
        radios = [
            self.radio(
                name,
                value,
                text,
                _("{what} for {name}: {answer}", what=option.label, name=who, answer=text),
            )
            for value, text in choices
        ]
        return GridRow(self.labels[player], radios, when, player=player)

    def _players(self, name: str, players: dict[int, Conditions]) -> list[Radio]:
        return [
            self.radio(
                name, str(player), self.labels[player], isolate(self.names[player])
            )._replace(conditions=when, player=player)
            for player, when in players.items()
        ]

    def radio(self, name: str, value: str, text: object, label: object = "") -> Radio:
        return Radio(name, value, text, label, self.filled.get(name) == value)


def _but_the_subject(players: dict[int, Conditions]) -> dict[int, Conditions]:
    """Each is hidden while they are the one who wins or earns the bonus."""
    return {player: {**when, "player": player} for player, when in players.items()}
