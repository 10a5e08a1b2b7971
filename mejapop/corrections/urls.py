from django.urls import include, path

from mejapop.corrections import history_views, views

_corrections = [
    path("rounds/<int:ref>/", views.round_page, name="round"),
    path("rounds/<int:ref>/add/", views.add_entry, name="add_entry"),
    path("rounds/<int:ref>/insert/", views.insert_round, name="insert_round"),
    path("rounds/<int:ref>/delete/", views.delete_round, name="delete_round"),
    path("rounds/<int:ref>/deal/", views.set_deal, name="deal"),
    path("rounds/<int:ref>/seats/", views.set_seats, name="seats"),
    path("entries/<int:ref>/", views.edit_entry, name="edit_entry"),
    path("entries/<int:ref>/delete/", views.delete_entry, name="delete_entry"),
    path("changes/<int:version>/restore/", views.restore, name="restore"),
    path("deal/", views.set_deal, name="deal"),
    path("seats/", views.set_seats, name="seats"),
    path("base/", views.set_base, name="base"),
]

urlpatterns = [
    path("s/<token:token>/rounds/", history_views.history, name="history"),
    path("s/<token:token>/changes/", history_views.changes, name="changes"),
    path("s/<token:token>/", include(_corrections)),
]
