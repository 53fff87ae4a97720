from django.urls import path

from campaign.bestiary import views

app_name = "bestiary"
urlpatterns = [
    path("horrors/<int:entity_id>/reveal/", views.reveal, name="reveal"),
    path("horrors/<int:entity_id>/describe/", views.describe, name="describe"),
    path("horrors/<int:entity_id>/picture/", views.picture, name="picture"),
]
