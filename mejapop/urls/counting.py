from django.urls import path

from mejapop.views import calculator, counting

urlpatterns = [
    path("s/<token:token>/count/<slug:kind>/", counting.picker, name="picker"),
    path("s/<token:token>/count/<slug:kind>/answer", counting.picker_answer, name="picker_answer"),
    path("count/", calculator.calculator, name="calculator"),
    path("guide/<slug:game>/", calculator.guide, name="guide"),
]
