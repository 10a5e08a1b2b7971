from django.urls import path

from mejapop.counting import views

urlpatterns = [
    path("s/<token:token>/count/", views.table_calculator, name="table_calculator"),
    path("s/<token:token>/count/again", views.count_again, name="count_again"),
    path("s/<token:token>/count/<slug:kind>/", views.picker, name="picker"),
    path("s/<token:token>/count/<slug:kind>/answer", views.picker_answer, name="picker_answer"),
    path("count/", views.calculator, name="calculator"),
    path("guide/<slug:game>/", views.guide, name="guide"),
]
