"""Step one: choosing the game, the rules and the seats."""

from collections.abc import Mapping

from django.db.models import F, Max
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from mejapop import access
from mejapop.hosting import rates
from mejapop.ledger.evenings import Evening, evening_at
from mejapop.models import Session, Table
from mejapop.models.tables import new_secret
from mejapop.money import Stake
from mejapop.setup.form import SetupForm, typed_like
from mejapop.setup.saved import usual_rules
from mejapop.setup.starting import start_once
from mejapop.setup.terms import first_game, typed_terms

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def new_session(request: HttpRequest) -> HttpResponse:
    tables = recent_tables(request)
    if request.method != "POST":
        return blank_setup(request, tables)
    form = _form(request, posted(request), tables)
    if not form.is_valid():
        opened = form.terms.rules.errors or "save_as" in form.errors
        context = {"sent": True, "rules_open": opened}
        return _page(request, form, context, status=422)
    if form.at is None:
        rates.spend(request, rates.TABLES)
    session = start_once(form)
    response = HttpResponseRedirect(reverse("board", args=[session.token]), status=303)
    # A resend gets the key too, as the first answer may have been lost; but not once it is in use.
    made_here = form.at is None and session.version == 0
    access.remember(request, response, *([session.table.host_key] if made_here else []))
    return response


@page_or_form
def preview(request: HttpRequest) -> HttpResponse:
    """The form as it now stands, for a page to bring its summary and its fields up to date."""
    if request.method != "POST":
        return redirect("new_session")
    form = _form(request, posted(request), recent_tables(request))
    return render(request, "setup/form.html", {"form": form, "terms": form.terms})


def blank_setup(request: HttpRequest, tables: list[Table]) -> HttpResponse:
    if again := linked_evening(request, "again"):
        typed = typed_like(again)
        table = next((table for table in tables if table.pk == again.table_id), None)
    else:
        typed = typed_terms(usual_rules(first_game().code), Stake())
        wanted = request.GET.get("table")
        table = next((table for table in tables if wanted in (None, table.token)), None)
    typed |= {"table": table.token if table else "", "chairs": typed.get("chairs", "4")}
    return _page(request, _form(request, typed, tables), {"rules_open": "rules" in request.GET})


def recent_tables(request: HttpRequest) -> list[Table]:
    """This phone's tables, the one that played last first."""
    tables = access.own_tables(request).annotate(played=Max("sessions__started"))
    return list(tables.order_by(F("played").desc(nulls_last=True), "-pk"))


def posted(request: HttpRequest) -> dict[str, str]:
    """The last value of each input, so that a ticked switch overrides the "false" before it."""
    return {name: str(value) for name, value in request.POST.items()}


def linked_evening(request: HttpRequest, parameter: str) -> Evening | None:
    """The session whose watch token is in the query, if the query has one."""
    if (token := request.GET.get(parameter)) is None:
        return None
    if access.SECRET.fullmatch(token):
        found = Session.objects.filter(token=token, deleted=None)
        for version in found.values_list("version", flat=True):
            return evening_at(token, version)
    raise Http404


def _form(request: HttpRequest, typed: Mapping[str, str], tables: list[Table]) -> SetupForm:
    held = access.held_keys(request)
    return SetupForm(typed, tables, [table for table in tables if table.host_key in held])


def _page(
    request: HttpRequest, form: SetupForm, context: Mapping[str, object], status: int = 200
) -> HttpResponse:
    context = {"form": form, "terms": form.terms, "page": new_secret(), **context}
    return render(request, "setup/new.html", context, status=status)
