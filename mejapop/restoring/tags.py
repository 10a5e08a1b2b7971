"""Telling players what a restore has done."""

from django import template

from mejapop.ledger.rewinds import fresh_gap
from mejapop.ledger.snapshots import Snapshot
from mejapop.models import RestoreNotice, Table
from mejapop.web.access import held_keys

register = template.Library()


@register.inclusion_tag("restoring/hosts.html", takes_context=True)
def restore_notices(context: template.Context, table: Table | None = None) -> dict[str, object]:
    """For a host, what a restore has done to this group, or to any of theirs."""
    hosted = RestoreNotice.objects.filter(table__host_key__in=held_keys(context["request"]))
    notices = hosted.select_related("table").filter(table__hidden=None)
    return {"notices": notices.filter(table=table) if table else notices}


@register.inclusion_tag("restoring/board.html")
def rewind_notice(snapshot: Snapshot) -> dict[str, object]:
    return {"gap": not snapshot.ended and fresh_gap(snapshot)}
