"""Pages for changing what is there already. Each is one sheet, reviewed and then saved."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mejapop.entry.events import fields_of
from mejapop.entry.forms import EntryForms
from mejapop.ledger.wording import entry_words
from mejapop.models import Table
from mejapop.text.labels import short_labels
from mejapop.web.access import Role, View, Visit, session_view
from scoring.deal import WINDS, deal_at
from scoring.sheet import Entry, Round, ScoreSheet


class Gone(Exception):
    """The round or entry in the address has been deleted, or this game has no such thing."""


def correction(view: View) -> View:
    @wraps(view)
    def found_or_back(request: HttpRequest, visit: Visit, **arguments: int) -> HttpResponseBase:
        try:
            return view(request, visit, **arguments)
        except Gone:
            return redirect("history", visit.snapshot.token)

    return never_cache(require_safe(session_view(Role.SCORER)(found_or_back)))


@correction
def round_page(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, played = _round(sheet, ref)
    context = {
        "snapshot": visit.snapshot,
        "game": sheet.game,
        "played": played,
        "number": index + 1,
        "dealer": sheet.players[played.deal.dealer],
        "entries": [(e.ref, entry_words(sheet, played, e)) for e in played.entries],
    }
    return render(request, "corrections/round.html", context)


@correction
def edit_entry(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, entry = _entry(sheet, ref)
    played = sheet.rounds[index]
    seats = deal_at(played.deal, entry.event).seats
    filled = fields_of(entry.event, sheet.game, seats)
    kinds = _results(sheet) if entry.event.closes else {filled["type"]: ""}
    return _event_page(
        request,
        visit,
        _("Change round %(number)s") % {"number": index + 1},
        {"action": "edit", "round": played.ref, "entry": ref},
        EntryForms(sheet.game, seats, sheet.players, filled),
        kinds,
        event=entry.event,
    )


@correction
def add_entry(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, played = _round(sheet, ref)
    if not sheet.game.has_wins:
        raise Gone
    instants = {"instant": str(sheet.game.instants_title)} if sheet.game.instants() else {}
    return _event_page(
        request,
        visit,
        _("Add to round %(number)s") % {"number": index + 1},
        {"action": "add", "round": ref},
        EntryForms(sheet.game, played.deal.seats, sheet.players),
        instants | {"other_payment": _("Another payment")},
    )


@correction
def insert_round(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, later = _round(sheet, ref)
    before, after = sheet.rounds[max(index - 1, 0)].deal.seats, later.deal.seats
    as_next = before != after and request.GET.get("seats") == "next"
    labels = short_labels(sheet.players)
    seatings = [
        (code, ", ".join(labels[player] for player in seats), chosen)
        for code, seats, chosen in (("last", before, not as_next), ("next", after, as_next))
    ]
    return _event_page(
        request,
        visit,
        _("Insert round %(number)s") % {"number": index + 1},
        {"action": "insert", "round": ref, "seated_as_next": "on" if as_next else ""},
        EntryForms(sheet.game, after if as_next else before, sheet.players),
        _results(sheet),
        intro="corrections/seatings.html" if before != after else None,
        seatings=seatings,
    )


@correction
def delete_entry(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, entry = _entry(sheet, ref)
    return _page(
        request,
        visit,
        _("Delete this entry"),
        {"action": "delete", "entry": ref},
        body="corrections/deleted.html",
        deleted=[entry_words(sheet, sheet.rounds[index], entry)],
    )


@correction
def delete_round(request: HttpRequest, visit: Visit, ref: int) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, played = _round(sheet, ref)
    return _page(
        request,
        visit,
        _("Delete round %(number)s") % {"number": index + 1},
        {"action": "delete_round", "round": ref},
        body="corrections/deleted.html",
        deleted=[entry_words(sheet, played, entry) for entry in played.entries],
    )


@correction
def restore(request: HttpRequest, visit: Visit, version: int) -> HttpResponse:
    return _page(request, visit, _("Restore"), {"action": "restore", "version": version})


@correction
def set_deal(request: HttpRequest, visit: Visit, ref: int | None = None) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, played = _round(sheet, ref)
    if not sheet.game.has_dealer:
        raise Gone
    filled = {"dealer": str(played.deal.dealer)}
    return _page(
        request,
        visit,
        _("Dealer in round %(number)s") % {"number": index + 1},
        {"action": "deal", "round": played.ref},
        body="corrections/deal.html",
        played=played,
        forms=EntryForms(sheet.game, played.deal.seats, sheet.players, filled),
        winds=[
            w for n, w in enumerate(WINDS) if n < len(played.deal.seats) or w == played.deal.wind
        ],
    )


@correction
def set_seats(request: HttpRequest, visit: Visit, ref: int | None = None) -> HttpResponse:
    sheet = visit.snapshot.sheet
    index, played = _round(sheet, ref)
    since = next((i for i in range(index, 0, -1) if sheet.rounds[i].setup.seats), 0)
    table = Table.objects.get(pk=visit.snapshot.table_id)
    return _page(
        request,
        visit,
        _("Seats from round %(number)s") % {"number": index + 1},
        {"action": "seats", "round": played.ref},
        body="corrections/seats.html",
        played=played,
        seated=[sheet.players[player] for player in played.deal.seats],
        known=table.players.known().order_by("folded").values_list("name", flat=True),
        table_token=table.token,
        since=(since + 1, sheet.rounds[since].ref) if since < index else None,
    )


@correction
def set_base(request: HttpRequest, visit: Visit) -> HttpResponse:
    title = _("Stake")
    return _page(request, visit, title, {"action": "base"}, body="corrections/stake.html")


def _round(sheet: ScoreSheet, ref: int | None) -> tuple[int, Round]:
    """With no ref, the hand being played."""
    index = sheet.played if ref is None else sheet.place_of(ref)
    if index is None:
        raise Gone
    return index, sheet.rounds[index]


def _entry(sheet: ScoreSheet, ref: int) -> tuple[int, Entry]:
    found = sheet.find(ref)
    if found is None:
        raise Gone
    return found


def _results(sheet: ScoreSheet) -> dict[str, str]:
    if not sheet.game.has_wins:
        return {"scores": _("Points"), "draw": _("Draw")}
    false_win = {"false_win": _("False win")} if sheet.game.has_false_win else {}
    return {"win": _("Win"), "draw": _("Draw")} | false_win


def _event_page(
    request: HttpRequest,
    visit: Visit,
    title: str,
    fixed: dict[str, object],
    forms: EntryForms,
    kinds: dict[str, str],
    **context: Any,
) -> HttpResponse:
    wanted = request.GET.get("as", forms.filled.get("type"))
    kind = wanted if wanted in kinds else next(iter(kinds))
    body = "pad" if kind == forms.game.pad_type else kind
    context |= {"body": f"entry/{body}.html", "forms": forms, "kinds": kinds, "kind": kind}
    return _page(request, visit, title, fixed, **context)


def _page(
    request: HttpRequest, visit: Visit, title: str, fixed: dict[str, object], **context: Any
) -> HttpResponse:
    """Changes made from the board's menu or its lines lead back there; others to the rounds."""
    snapshot = visit.snapshot
    then = reverse("board" if "board" in request.GET else "history", args=[snapshot.token])
    context |= {"snapshot": snapshot, "title": title, "fixed": fixed, "then": then}
    return render(request, "corrections/sheet.html", context)
