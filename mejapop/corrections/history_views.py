"""Every round of a session, and every change made to it."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from mejapop.ledger.batches import batched
from mejapop.ledger.changes import LoggedChange
from mejapop.ledger.reversals import restorable
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words, sentence
from mejapop.models import Change
from mejapop.text.badges import badges
from mejapop.web import workload
from mejapop.web.access import Role, Visit, session_view
from scoring.deal import deal_at
from scoring.events import Win
from scoring.sheet import Entry, Round, ScoreSheet

LETTERS_ACROSS, LETTERS_IN_A_NAME = 36, 7
# Far more than an evening has.
ENTRIES_A_PAGE = 2000


class EntryRow(NamedTuple):
    text: str
    # None for someone who was not seated.
    gains: list[int | None]
    counted: Win | None


class RoundRow(NamedTuple):
    number: int
    played: Round
    dealer: str
    entries: list[EntryRow]


class ChangeRow(NamedTuple):
    version: int
    when: str
    text: object
    restorable: bool


@require_safe
@session_view(Role.WATCHER)
def history(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    players, shown = sheet.seated(), badges(sheet.players)
    deletions = (
        snapshot.changes(detail__action__in=["delete", "delete_round"]) if visit.can_score else []
    )
    newest_first = reversed([each for each in enumerate(sheet.rounds, 1) if each[1].entries])
    pages = list(batched(newest_first, ENTRIES_A_PAGE, lambda each: len(each[1].entries)))
    page = Paginator(pages, 1).get_page(request.GET.get("page"))
    rounds = [_round_row(sheet, *each, players) for listed in page for each in listed]
    context = {
        "snapshot": snapshot,
        "game": sheet.game,
        "can_score": visit.can_score,
        "columns": [(shown[player], sheet.totals[player]) for player in players],
        "slides": _too_wide(snapshot, players),
        "rounds": rounds,
        "page": page,
        "open_ref": sheet.rounds[-1].ref,
        "changes": [row for row in _change_rows(snapshot, deletions) if row.restorable],
    }
    return HttpResponse(render_to_string("corrections/rounds.html", context))


@require_safe
@session_view(Role.WATCHER)
def changes(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.snapshot.version > workload.REFS_IN_A_LIGHT_SESSION:
        logged = Change.objects.filter(session=visit.snapshot.pk).count()
        workload.move_if_slow(request, logged * workload.AN_ENTRY)
    rows = _change_rows(visit.snapshot, visit.snapshot.changes())
    context = {"snapshot": visit.snapshot, "can_score": visit.can_score, "changes": rows}
    return HttpResponse(render_to_string("corrections/changes.html", context))


def _too_wide(snapshot: Snapshot, players: list[int]) -> bool:
    """Whether the columns need more than a phone's width, for their names or their totals."""
    longest = max(len(snapshot.stake.signed(snapshot.sheet.totals[player])) for player in players)
    return len(players) * max(longest, LETTERS_IN_A_NAME) > LETTERS_ACROSS


def _round_row(sheet: ScoreSheet, number: int, played: Round, players: list[int]) -> RoundRow:
    def row(entry: Entry) -> EntryRow:
        gains, event = sheet.gains([entry]), entry.event
        seats = deal_at(played.deal, event).seats
        return EntryRow(
            entry_words(sheet, played, entry),
            [gains[player] if player in seats else None for player in players],
            event if isinstance(event, Win) and event.is_counted else None,
        )

    return RoundRow(number, played, sheet.players[played.deal.dealer], [*map(row, played.entries)])


def _change_rows(snapshot: Snapshot, logged: list[LoggedChange]) -> list[ChangeRow]:
    """Newest first. What was deleted twice is offered back once, as it last stood."""
    rows, offered = [], set()
    for change in reversed(logged):
        at, detail = change.at.astimezone(snapshot.zone), change.detail
        when = f"{at:%H:%M}" if at.date() == snapshot.day else f"{at:%Y-%m-%d %H:%M}"
        subject = (detail.action, detail.round_ref, detail.entry_ref)
        offer = subject not in offered and restorable(detail, snapshot.sheet)
        offered.add(subject)
        rows.append(ChangeRow(change.version, when, sentence(detail, snapshot.sheet), offer))
    return rows
