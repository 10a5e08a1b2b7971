from django.urls import path

from mejapop.entry import views

urlpatterns = [
    path("s/<token:token>/save", views.save, name="save"),
    path("s/<token:token>/review", views.review, name="review"),
]
