"""The one house-rules form, built from a game's declarations."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from zlib import crc32

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from mejapop.text.numbers import read_whole
from scoring import limits
from scoring.declarations import Declaration, declarations
from scoring.errors import RuleError
from scoring.hands.counter import LIMIT
from scoring.rulebook import in_force
from scoring.ruleset import Ruleset
from scoring.rulesets import read_game
from scoring.rulesets.scales import ScaleRuleset

PREFIX = "rules-"
MEANT = f"{PREFIX}table-meant"
SHARES = ("small", "big")
# A field that holds more than any answer would is not worth its room in memory.

_SWITCH = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


@dataclass
class Box:
    """One input, with what was typed in it."""

    name: str
    text: str
    error: str = ""


@dataclass
class Row:
    """A line of a stake table, or a pattern."""

    name: str
    label: object
    boxes: list[Box]
    shown: bool = True
    at_limit: bool = False


@dataclass
class RuleField:
    rule: Declaration
    box: Box
    shown: bool = True
    rows: list[Row] = field(default_factory=list)
    # For a stake table that falls: the answer that says it is meant, and whether that was given.
    doubt: str = ""
    meant: bool = False

    @property
    def choices(self) -> list[tuple[str, object]]:
        return [(_text(value), label) for value, label in self.rule.about.choices.items()]

    @property
    def is_on(self) -> bool:
        return _SWITCH.get(self.box.text.lower(), False)

    @property
    def boxes(self) -> list[Box]:
        return [self.box, *(box for row in self.rows for box in row.boxes)]


def typed_rules(game: Ruleset) -> dict[str, str]:
    """What the form holds for these rules, by the name of each input."""
    typed: dict[str, str] = {}
    values = game.written()
    for rule in declarations(type(game)):
        name = PREFIX + rule.key
        if rule.kind == "patterns":
            for code, value in values[rule.key].items():
                typed[f"{name}-{code}"] = str(values["limit"] if value == LIMIT else value)
                typed[f"{name}-{code}-limit"] = _text(value == LIMIT)
        elif rule.kind == "table":
            typed |= typed_table(game, values.get("scale", "")) or _typed_own_table(game)
        else:
            typed[name] = _text(values[rule.key])
    return typed


def typed_table(game: Ruleset, scale: str) -> dict[str, str]:
    """One of the game's stake tables, whole, for a house to start its own from."""
    return _typed_shares(game.scales.get(scale, {})) if isinstance(game, ScaleRuleset) else {}


def _typed_own_table(game: Ruleset) -> dict[str, str]:
    table = game.stake_table()
    return _typed_shares(table) | {MEANT: _mark_if_falling(list(map(list, table.values())))}


def _typed_shares(table: Mapping[int, Sequence[Any]]) -> dict[str, str]:
    return {
        f"{PREFIX}table-{value}-{share}": str(points)
        for value, row in table.items()
        for share, points in zip(SHARES, row, strict=False)
    }


def _mark_if_falling(table: list[list[int]]) -> str:
    """A mark of these very figures if they look like a slip, so that a yes holds for them alone."""
    lines = [*table, *map(list, zip(*table, strict=True))]
    return "" if all(line == sorted(line) for line in lines) else str(crc32(repr(table).encode()))


class RulesForm:
    """Reads `rules-…` inputs. A missing rule takes its default; `game` is None after an error."""

    def __init__(self, code: str, typed: Mapping[str, str]) -> None:
        self.standard = read_game(code)
        self.error = ""
        self._typed = typed
        self._values: dict[str, Any] = self.standard.written()
        rules = declarations(type(self.standard))
        self.fields = [RuleField(rule, self._box(rule.key, _text(rule.default))) for rule in rules]
        # Whether a rule is in force, and a table's rows, depend on the plain rules.
        for shown in sorted(self.fields, key=lambda shown: bool(shown.rule.about.only_with)):
            self._read(shown)
        self._refuse_unknown()
        self.game = None if self.errors else self._checked()
        self._label_rows()

    @property
    def errors(self) -> list[str]:
        """Every message, each under its rule's label."""
        named = [
            _("%(rule)s: %(cause)s") % {"rule": shown.rule.about.label, "cause": box.error}
            for shown in self.fields
            for box in shown.boxes
            if box.error
        ]
        return [*named, self.error] if self.error else named

    def _box(self, key: str, default: str = "") -> Box:
        return Box(PREFIX + key, self._typed.get(PREFIX + key, default).strip())

    def _read(self, shown: RuleField) -> None:
        rule = shown.rule
        shown.shown = in_force(rule, self._values)
        if rule.kind == "table":
            self._values[rule.key] = self._read_table(shown)
        elif rule.kind == "patterns":
            self._values[rule.key] = self._read_patterns(shown)
        elif shown.shown:
            value = _read_box(shown.box, partial(_plain_value, rule))
            self._values[rule.key] = rule.default if value is None else value

    def _read_table(self, shown: RuleField) -> list[list[int]] | None:
        top = next(other.rule.most for other in self.fields if other.rule.key == "limit")
        wanted = range(self._values["minimum"], self._values["limit"] + 1)
        for value in range((top or 0) + 1):
            key = f"{shown.rule.key}-{value}"
            boxes = [self._box(f"{key}-{share}") for share in SHARES]
            shown.rows.append(Row(PREFIX + key, value, boxes, value in wanted))
        if not shown.shown:
            return None
        read = partial(number_within, least=0, most=limits.POINTS)
        table = [[_read_box(box, read) for box in row.boxes] for row in shown.rows if row.shown]
        # Only a page can be asked. A script's table stands as it is sent.
        if "drawn" in self._typed and not any(box.error for box in shown.boxes):
            self._question(shown, table)
        return table

    def _question(self, shown: RuleField, table: list[list[int]]) -> None:
        shown.doubt = _mark_if_falling(table)
        shown.meant = self._typed.get(MEANT) == shown.doubt
        if shown.doubt and not shown.meant:
            shown.box.error = _(
                "A small share is above its big share, or a bigger hand pays less. "
                "Correct it, or tick that it is meant."
            )

    def _read_patterns(self, shown: RuleField) -> dict[str, int]:
        values = {}
        for code, pattern in self.standard.counter.patterns.items():
            box = self._box(f"{shown.rule.key}-{code}", str(pattern.value))
            as_standard = pattern.value == LIMIT and box.name not in self._typed
            at_limit = _SWITCH.get(self._typed.get(f"{box.name}-limit", ""), as_standard)
            read = partial(number_within, least=0, most=LIMIT)
            values[code] = LIMIT if at_limit else _read_box(box, read)
            shown.rows.append(Row(box.name, pattern.name, [box], at_limit=at_limit))
        return values

    def _refuse_unknown(self) -> None:
        known = {shown.box.name for shown in self.fields if not shown.rows} | {MEANT}
        for row in (row for shown in self.fields for row in shown.rows):
            known.update([f"{row.name}-limit", *(box.name for box in row.boxes)])
        for name in self._typed:
            if name.startswith(PREFIX) and name not in known:
                key = name.removeprefix(PREFIX)[:40]
                self.error = _("This game has no house rule “%(key)s”.") % {"key": key}

    def _checked(self) -> Ruleset | None:
        try:
            return read_game(self.standard.code, self._values)
        except RuleError as error:
            key = error.field.partition(".")[0]
            at_fault = [shown for shown in self.fields if shown.rule.key == key and shown.shown]
            if at_fault:
                at_fault[0].box.error = str(error.cause)
            else:
                self.error = str(error)
            return None

    def _label_rows(self) -> None:
        for shown in self.fields:
            if shown.rule.kind == "table":
                for value, row in enumerate(shown.rows):
                    row.label = (self.game or self.standard).worth(value)


def number_within(text: str, least: int | None, most: int | None) -> int:
    least, most = least or 0, limits.POINTS if most is None else most
    number = read_whole(text)
    if number is not None and least <= number <= most:
        return number
    message = _("Enter a whole number from %(least)s to %(most)s.")
    raise ValidationError(message, params={"least": f"{least:,}", "most": f"{most:,}"})


def _plain_value(rule: Declaration, text: str) -> object:
    if rule.kind == "number":
        return number_within(text, rule.least, rule.most)
    offered = _SWITCH if rule.kind == "switch" else {_text(v): v for v in rule.about.choices}
    if text.lower() not in offered:
        raise ValidationError(_("Choose one of the answers offered."))
    return offered[text.lower()]


def _read_box(box: Box, read: Callable[[str], Any]) -> Any:
    try:
        return read(box.text)
    except ValidationError as error:
        box.error = error.messages[0]
        return None


def _text(value: object) -> str:
    return str(value).lower()
