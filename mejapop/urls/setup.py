from django.contrib import admin
from django.urls import path

from mejapop.views import home, rules, setup

urlpatterns = [
    path("", home.home, name="home"),
    path("new", setup.new_session, name="new_session"),
    path("new/preview", setup.preview, name="setup_preview"),
    path("s/<token:token>/rules/", rules.rules, name="rules"),
    path("t/<token:token>/rules/", rules.presets, name="presets"),
    path("t/<token:token>/rules/new", rules.edit_preset, name="new_preset"),
    path("t/<token:token>/rules/<int:pk>/", rules.edit_preset, name="edit_preset"),
    path("t/<token:token>/rules/<int:pk>/delete", rules.delete_preset, name="delete_preset"),
    path("admin/", admin.site.urls),
]
