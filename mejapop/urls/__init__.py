"""Every address, by area. The board's come first, because they are asked for most."""

from django.urls import include, path, register_converter
from django.urls.converters import StringConverter


class TokenConverter(StringConverter):
    regex = "[A-Za-z0-9_-]{22}"


register_converter(TokenConverter, "token")

_AREAS = ("play", "setup", "tables", "sharing", "files")

urlpatterns = [
    *(path("", include(f"mejapop.urls.{area}")) for area in _AREAS),
    path("", include("mejapop.counting.urls")),
    path("", include("mejapop.payments.urls")),
    path("", include("mejapop.hosting.urls")),
]

handler400 = "mejapop.views.errors.bad_request"
handler403 = "mejapop.views.errors.forbidden"
handler404 = "mejapop.views.errors.not_found"
handler500 = "mejapop.views.errors.server_error"
