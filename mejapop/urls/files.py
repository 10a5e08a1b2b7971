from django.urls import path

from mejapop.views import exports, imports

urlpatterns = [
    path("s/<token:token>/export.csv", exports.session_csv, name="session_csv"),
    path("s/<token:token>/export.json", exports.session_json, name="session_json"),
    path("t/<token:token>/export.csv", exports.table_csv, name="table_csv"),
    path("t/<token:token>/export.json", exports.table_json, name="table_json"),
    path("import", imports.import_page, name="import"),
]
