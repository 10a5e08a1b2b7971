from django.urls import path

from mejapop.restoring import views

urlpatterns = [path("t/<token:token>/notice/read", views.notice_read, name="notice_read")]
