from django.urls import path

from mejapop.payments import views

urlpatterns = [
    path("s/<token:token>/tick", views.session_tick, name="session_tick"),
    path("t/<token:token>/tick", views.table_tick, name="table_tick"),
    path("t/<token:token>/settle/", views.settle, name="settle"),
    path("t/<token:token>/settle/record/", views.record, name="record_payment"),
]
