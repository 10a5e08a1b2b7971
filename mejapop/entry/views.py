"""Review and save. They read the same request and run the same plan; only one writes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from mejapop.board.views import scores_response
from mejapop.entry.actions import read_request
from mejapop.entry.reviews import effects, reasons, totals_of
from mejapop.ledger import saving
from mejapop.ledger.planning import Action, Sender
from mejapop.web.access import Role, Visit, session_view
from mejapop.web.errors import refusal
from mejapop.web.htmx import from_htmx
from scoring import RuleError


@require_POST
@session_view(Role.SCORER)
def review(request: HttpRequest, visit: Visit) -> HttpResponse:
    try:
        action, sender = _read(request, visit)
        return _reviewed(request, saving.review(visit.snapshot, action, sender), sender)
    except RuleError as error:
        return _refused(request, error)


@require_POST
@session_view(Role.SCORER)
def save(request: HttpRequest, visit: Visit) -> HttpResponse:
    try:
        action, sender = _read(request, visit)
        result = saving.save(visit.snapshot.token, action, sender, visit.snapshot)
    except RuleError as error:
        return _refused(request, error)
    if result.waiting:
        return _reviewed(request, result, sender)
    if not from_htmx(request):
        return redirect("board", visit.snapshot.token)
    return scores_response(request, visit._replace(snapshot=result.snapshot))


def _read(request: HttpRequest, visit: Visit) -> tuple[Action, Sender]:
    return read_request(request.POST.dict(), visit.snapshot.sheet, visit.snapshot.stake)


def _reviewed(request: HttpRequest, result: saving.SaveResult, sender: Sender) -> HttpResponse:
    context = {
        "stake": result.snapshot.stake,
        "effects": effects(result),
        "reasons": reasons(result),
        "waiting": result.waiting,
        "correcting": request.POST["action"] != "log",
        "questions": [
            (
                question,
                sender.answers.get(question.key),
                [(choice, totals_of(result, choice)) for choice in question.choices],
            )
            for question in result.asked
        ],
    }
    html = render_to_string("entry/review.html", context)
    return HttpResponse(html, status=409 if result.waiting else 200)


def _refused(request: HttpRequest, error: RuleError) -> HttpResponse:
    return refusal(request, error.cause, 422, error.field.partition(".")[0])
