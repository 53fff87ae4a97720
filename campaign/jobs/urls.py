from django.urls import path

from campaign.jobs import views

app_name = "jobs"
urlpatterns = [
    path("<slug:job_key>/", views.watch, name="job"),
    path("<slug:job_key>/download/", views.download, name="download"),
]
