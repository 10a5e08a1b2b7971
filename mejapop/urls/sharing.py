from django.urls import path

from mejapop.views import joining, sharing

urlpatterns = [
    path("s/<token:token>/share/", sharing.share, name="share"),
    path("s/<token:token>/share/replace/", sharing.replace_link, name="replace_link"),
    path("t/<token:token>/share/", sharing.table_share, name="table_share"),
    path("t/<token:token>/share/replace/", sharing.table_replace_link, name="table_replace_link"),
    path("join", joining.join, name="join"),
]
