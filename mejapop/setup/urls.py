from django.urls import path

from mejapop.setup import home_views, rules_views, views

urlpatterns = [
    path("", home_views.home, name="home"),
    path("new", views.new_session, name="new_session"),
    path("new/preview", views.preview, name="setup_preview"),
    path("s/<token:token>/rules/", rules_views.rules, name="rules"),
    path("t/<token:token>/rules/", rules_views.presets, name="presets"),
    path("t/<token:token>/rules/new", rules_views.edit_preset, name="new_preset"),
    path("t/<token:token>/rules/<int:pk>/", rules_views.edit_preset, name="edit_preset"),
    path("t/<token:token>/rules/<int:pk>/delete", rules_views.delete_preset, name="delete_preset"),
]
