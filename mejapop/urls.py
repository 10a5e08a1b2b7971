"""Every address, by feature. The board's come first, because they are asked for most."""

from django.contrib import admin
from django.urls import include, path, register_converter
from django.urls.converters import StringConverter


class TokenConverter(StringConverter):
    regex = "[A-Za-z0-9_-]{22}"


register_converter(TokenConverter, "token")

urlpatterns = [
    path("", include("mejapop.board.urls")),
    path("", include("mejapop.entry.urls")),
    path("", include("mejapop.corrections.urls")),
    path("", include("mejapop.counting.urls")),
    path("", include("mejapop.summary.urls")),
    path("", include("mejapop.statistics.urls")),
    path("", include("mejapop.payments.urls")),
    path("", include("mejapop.sharing.urls")),
    path("", include("mejapop.files.urls")),
    path("", include("mejapop.groups.urls")),
    path("", include("mejapop.setup.urls")),
    path("", include("mejapop.restoring.urls")),
    path("", include("mejapop.web.urls")),
    path("", include("mejapop.server.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "mejapop.web.errors.bad_request"
handler403 = "mejapop.web.errors.forbidden"
handler404 = "mejapop.web.errors.not_found"
handler500 = "mejapop.web.errors.server_error"
