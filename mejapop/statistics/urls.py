from django.urls import path

from mejapop.statistics import views

urlpatterns = [
    path("s/<token:token>/statistics/", views.session_stats, name="session_stats"),
    path("t/<token:token>/statistics/", views.stats, name="stats"),
]
