from django.urls import path

from mejapop.board import install_views, views

urlpatterns = [
    path("s/<token:token>/", views.board, name="board"),
    path("s/<token:token>/scores", views.scores, name="scores"),
    # With no slash, so that the board's relative addresses hold here too.
    path("s/<token:token>/tv", views.tv, name="tv"),
    path("s/<token:token>/table/", views.to_table, name="to_table"),
    path("manifest.webmanifest", install_views.manifest, name="manifest"),
    path("worker.js", install_views.service_worker, name="service_worker"),
]
