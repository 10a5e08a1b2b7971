from django.urls import path

from mejapop.views import players, statistics, summary, table

urlpatterns = [
    path("s/<token:token>/summary/", summary.summary, name="summary"),
    path("s/<token:token>/image.png", summary.image, name="image"),
    path("s/<token:token>/preview.png", summary.preview, name="preview"),
    path("s/<token:token>/statistics/", statistics.session_stats, name="session_stats"),
    path("t/<token:token>/", table.table_page, name="table"),
    path("t/<token:token>/statistics/", statistics.stats, name="stats"),
    path("t/<token:token>/players/", players.players, name="players"),
    path("t/<token:token>/players/<int:pk>/", players.player, name="player"),
    path("t/<token:token>/manage/", table.manage, name="manage"),
    path("t/<token:token>/delete/<token:session>", table.delete_session, name="delete_session"),
    path("t/<token:token>/restore/<token:session>", table.restore_session, name="restore_session"),
    path("t/<token:token>/erase/", table.erase, name="erase"),
]
