from django.urls import path

from mejapop.server import health, wifi_page

urlpatterns = [
    path("health", health.health, name="health"),
    path("wifi", wifi_page.page, name="wifi"),
]
