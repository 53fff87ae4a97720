from django.urls import path

from campaign.server import views

app_name = "server"
urlpatterns = [
    path("health/", views.health, name="health"),
    path("campaigns/<int:campaign_id>/events/", views.no_stream, name="events"),
]
