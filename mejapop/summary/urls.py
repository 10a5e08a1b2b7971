from django.urls import path

from mejapop.summary import views

urlpatterns = [
    path("s/<token:token>/summary/", views.summary, name="summary"),
    path("s/<token:token>/image.png", views.image, name="image"),
    path("s/<token:token>/preview.png", views.preview, name="preview"),
]
