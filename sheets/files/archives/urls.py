from django.urls import path

from sheets.files.archives import views

urlpatterns = [
    path("import-campaign/", views.upload, name="import-campaign"),
    path("c/<slug:slug>/export/", views.download, name="export-campaign"),
]
