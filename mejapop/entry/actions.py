"""A posted sheet as an action for the ledger."""

import re
from collections.abc import Callable, Mapping

from mejapop.entry.events import event_from, fields_of
from mejapop.entry.fields import Fields, whole_number
from mejapop.ledger import entries, reversals, rounds, session_actions
from mejapop.ledger.planning import Action, Sender
from mejapop.text.money import Stake, read_base, read_currency
from mejapop.text.names import clean_name, fold
from scoring.deal import WINDS, deal_at
from scoring.errors import RuleError
from scoring.events import Event
from scoring.sheet import ScoreSheet
from scoring.words import _

_KEY = re.compile(r"[\w-]{8,64}", re.ASCII)


def read_request(
    posted: Mapping[str, str], sheet: ScoreSheet, stake: Stake | None = None
) -> tuple[Action, Sender]:
    fields = Fields(posted, stake)
    fields.text("csrfmiddlewaretoken")
    mine = frozenset(fields.text("mine").split())
    key, seen = _key(fields, "key"), max(fields.number("seen"), 0)
    settled = whole_number(fields.text("settled") or "0", "settled")
    phone = _key(fields, "phone") if posted.get("phone") else ""
    later = max(whole_number(fields.text("later") or "0", "later"), 0)
    result = _key(fields, "result") if posted.get("result") else ""
    waited = max(whole_number(fields.text("waited") or "0", "waited"), 0)
    sender = Sender(key, seen, mine, fields.group("answer"), settled, phone, later, result, waited)
    reader = _READERS.get(fields.text("action"))
    if reader is None:
        raise RuleError(_("This value is not valid here."), "action")
    action = reader(fields, sheet)
    fields.finish()
    return action, sender


def _key(fields: Fields, name: str) -> str:
    key = fields.text(name)
    if not _KEY.fullmatch(key):
        raise RuleError(_("This value is not valid here."), name)
    return key


def _event(fields: Fields, sheet: ScoreSheet) -> Event:
    return event_from(fields, sheet.game, len(sheet.deal.seats))


def _edit(fields: Fields, sheet: ScoreSheet) -> Action:
    ref, event = fields.number("entry"), _event(fields, sheet)
    if found := sheet.find(ref):
        # An imported event can say more than its sheet shows. Saved untouched, it keeps it all.
        index, entry = found
        shown = fields_of(
            entry.event, sheet.game, deal_at(sheet.rounds[index].deal, entry.event).seats
        )
        if event == _event(Fields(shown), sheet):
            event = entry.event
    return entries.Edit(fields.number("round"), ref, event)


def _deal(fields: Fields, sheet: ScoreSheet) -> Action:
    if not sheet.game.has_dealer:
        raise RuleError(_("This game's house rules do not allow this."), "dealer")
    wind = fields.text("wind") if sheet.game.has_winds else sheet.wind
    if wind not in WINDS:
        raise RuleError(_("This is missing."), "wind")
    dealer, new_game = fields.number("dealer"), fields.flag("new_game")
    return rounds.SetDeal(fields.number("round"), dealer, WINDS[WINDS.index(wind)], new_game)


def _seats(fields: Fields, sheet: ScoreSheet) -> Action:
    names: dict[str, str] = {}
    for chair in range(1, len(sheet.deal.seats) + 1):
        name = fields.cleaned(f"seat{chair}", clean_name)
        if fold(name) in names:
            raise RuleError(_("Nobody can sit in two chairs."), f"seat{chair}")
        names[fold(name)] = name
    return rounds.SetSeats(fields.number("round"), tuple(names.values()), fields.flag("new_game"))


def _base(fields: Fields, _sheet: ScoreSheet) -> Action:
    sign = fields.cleaned("currency", read_currency)
    return session_actions.SetBase(
        fields.cleaned("base", lambda text: read_base(text).with_sign(sign))
    )


_READERS: dict[str, Callable[[Fields, ScoreSheet], Action]] = {
    "log": lambda fields, sheet: entries.Log(_event(fields, sheet), fields.flag("just_finished")),
    "add": lambda fields, sheet: entries.Add(fields.number("round"), _event(fields, sheet)),
    "edit": _edit,
    "delete": lambda fields, _sheet: entries.Delete(fields.number("entry")),
    "insert": lambda fields, sheet: rounds.InsertRound(
        fields.number("round"), _event(fields, sheet), fields.flag("seated_as_next")
    ),
    "delete_round": lambda fields, _sheet: rounds.DeleteRound(fields.number("round")),
    "deal": _deal,
    "seats": _seats,
    "base": _base,
    "undo": lambda _fields, _sheet: reversals.Undo(),
    "redo": lambda _fields, _sheet: reversals.Redo(),
    "restore": lambda fields, _sheet: reversals.Restore(fields.number("version")),
    "withdraw": lambda fields, _sheet: reversals.Withdraw(_key(fields, "of")),
    "finish": lambda _fields, _sheet: session_actions.Finish(),
    "reopen": lambda _fields, _sheet: session_actions.Reopen(),
}
