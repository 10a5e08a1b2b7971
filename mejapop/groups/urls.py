from django.urls import path

from mejapop.groups import player_views, views

urlpatterns = [
    path("t/<token:token>/", views.table_page, name="table"),
    path("t/<token:token>/players/", player_views.players, name="players"),
    path("t/<token:token>/players/<int:pk>/", player_views.player, name="player"),
    path("t/<token:token>/manage/", views.manage, name="manage"),
    path("t/<token:token>/delete/<token:session>", views.delete_session, name="delete_session"),
    path("t/<token:token>/restore/<token:session>", views.restore_session, name="restore_session"),
    path("t/<token:token>/erase/", views.erase, name="erase"),
]
