from django.urls import path

from mejapop.sharing import join_views, views

urlpatterns = [
    path("s/<token:token>/share/", views.share, name="share"),
    path("s/<token:token>/share/replace/", views.replace_link, name="replace_link"),
    path("t/<token:token>/share/", views.table_share, name="table_share"),
    path("t/<token:token>/share/replace/", views.table_replace_link, name="table_replace_link"),
    path("join", join_views.join, name="join"),
]
