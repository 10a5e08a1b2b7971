"""What search engines read."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Shared links stay open here: chat apps must fetch them for previews, and a search engine
    # must fetch them to see their "noindex" header.
    return HttpResponse("User-agent: *\nDisallow: /admin/\n", "text/plain")
