from django.urls import include, path
from django.views.i18n import set_language

from mejapop.views import board, corrections, history, installing, saving

_corrections = [
    path("rounds/<int:ref>/", corrections.round_page, name="round"),
    path("rounds/<int:ref>/add/", corrections.add_entry, name="add_entry"),
    path("rounds/<int:ref>/insert/", corrections.insert_round, name="insert_round"),
    path("rounds/<int:ref>/delete/", corrections.delete_round, name="delete_round"),
    path("rounds/<int:ref>/deal/", corrections.set_deal, name="deal"),
    path("rounds/<int:ref>/seats/", corrections.set_seats, name="seats"),
    path("entries/<int:ref>/", corrections.edit_entry, name="edit_entry"),
    path("entries/<int:ref>/delete/", corrections.delete_entry, name="delete_entry"),
    path("changes/<int:version>/restore/", corrections.restore, name="restore"),
    path("deal/", corrections.set_deal, name="deal"),
    path("seats/", corrections.set_seats, name="seats"),
    path("base/", corrections.set_base, name="base"),
]

urlpatterns = [
    path("s/<token:token>/", board.board, name="board"),
    path("s/<token:token>/save", saving.save, name="save"),
    path("s/<token:token>/review", saving.review, name="review"),
    path("s/<token:token>/scores", board.scores, name="scores"),
    path("s/<token:token>/rounds/", history.history, name="history"),
    path("s/<token:token>/changes/", history.changes, name="changes"),
    path("s/<token:token>/table/", board.to_table, name="to_table"),
    path("s/<token:token>/", include(_corrections)),
    path("language", set_language, name="set_language"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("worker.js", installing.service_worker, name="service_worker"),
]
