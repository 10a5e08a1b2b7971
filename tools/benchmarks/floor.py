"""The floor: the least that a Django site can do for a request. Run it with `--port`."""

import sys

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

# `Site` waits for this address to answer.
urlpatterns = [path("health", lambda _request: HttpResponse("ok"))]

if __name__ == "__main__":
    settings.configure(
        ALLOWED_HOSTS=["127.0.0.1"],
        SECRET_KEY="floor",
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        MIDDLEWARE=[
            "django.middleware.security.SecurityMiddleware",
            "whitenoise.middleware.WhiteNoiseMiddleware",
            "django.middleware.locale.LocaleMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
        ],
    )
    port = int(sys.argv[sys.argv.index("--port") + 1])
    application = WSGIMiddleware(get_wsgi_application())  # type: ignore[arg-type]
    uvicorn.run(application, port=port, access_log=False, lifespan="off")
