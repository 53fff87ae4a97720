from django.urls import path

from campaign.vaults import views

app_name = "vaults"
urlpatterns = [
    path("", views.choose, name="choose"),
    path("export/", views.export, name="export"),
    path("import/", views.upload, name="upload"),
    path("import/<slug:report_key>/", views.report, name="report"),
    path("import/<slug:report_key>/confirm/", views.confirm, name="confirm"),
]
