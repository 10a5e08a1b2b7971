from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from mejapop.models import RestoreNotice, Table
from mejapop.web.access import Role, table_view


@require_POST
@table_view(Role.HOST)
def notice_read(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    notices = RestoreNotice.objects.filter(table=table)
    new_link = notices.filter(new_scoring_link=True).exists()
    notices.delete()
    if not new_link:
        return redirect("table", table.token)
    return redirect(reverse("table_share", args=[table.token], query={"link": "scoring"}))
