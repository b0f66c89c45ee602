from django.urls import path

from sheets.files.printing import views

urlpatterns = [
    path("sheets/<slug:slug>/print/", views.sheet, name="print-sheet"),
    path("c/<slug:slug>/print/", views.party, name="print-party"),
]
