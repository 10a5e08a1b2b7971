from django.urls import path

from mejapop.files import import_views, views

urlpatterns = [
    path("s/<token:token>/export.csv", views.session_csv, name="session_csv"),
    path("s/<token:token>/export.json", views.session_json, name="session_json"),
    path("t/<token:token>/export.csv", views.table_csv, name="table_csv"),
    path("t/<token:token>/export.json", views.table_json, name="table_json"),
    path("import", import_views.import_page, name="import"),
    path("import/<int:number>/", import_views.import_progress, name="import_progress"),
]
