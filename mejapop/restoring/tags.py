"""Telling players what a restore has done."""

from django import template

from mejapop.ledger.rewinds import fresh_gap
from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Table
from mejapop.web.access import held_keys

register = template.Library()


@register.inclusion_tag("restoring/hosts.html", takes_context=True)
def restore_notices(context: template.Context, table: Table | None = None) -> dict[str, object]:
    """For a host, why the scoring link of this group, or of any of theirs, was replaced."""
    request = context["request"]
    tables = Table.objects.filter(host_key__in=held_keys(request), restorenotice__isnull=False)
    return {"tables": tables.filter(pk=table.pk) if table else tables}


@register.inclusion_tag("restoring/board.html")
def rewind_notice(snapshot: Snapshot) -> dict[str, object]:
    return {"gap": not snapshot.ended and fresh_gap(snapshot)}
