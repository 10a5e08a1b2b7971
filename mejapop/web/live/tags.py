"""Tags that every template has."""

from django import template
from django.urls import reverse

from mejapop.ledger.sessions import successor_of
from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Table

register = template.Library()


@register.inclusion_tag("web/live/follow.html", takes_context=True)
def follow(
    context: template.Context, subject: Snapshot | Table | None = None, payments: bool = False
) -> dict[str, object]:
    """Keeps a page's heading and `main` current. It goes in the page's `live` block.

    A session's page that shows `payments` follows its whole table. With no subject, it polls.
    """
    request = context.get("request")
    if request and request.method == "POST":
        return {}  # Fetching it again would lose the form's errors.
    stream, version = "", ""
    if isinstance(subject, Table):
        stream = reverse("table", args=[subject.token]) + "live"
    elif subject and payments:
        stream = reverse("board", args=[subject.token]) + "table/live"
    elif subject:
        stream, version = reverse("board", args=[subject.token]) + "live", str(subject.version)
    return {"follows": True, "stream": stream, "version": version}


@register.inclusion_tag("web/live/successor.html")
def successor(snapshot: Snapshot) -> dict[str, object]:
    """The way to the session that took over from this one, if any did."""
    return {"token": snapshot.ended and successor_of(snapshot.pk)}
