from django.urls import path

from campaign.bestiary import views

app_name = "bestiary"
urlpatterns = [
    path("field-guide/", views.field_guide, name="field_guide"),
    path("horrors/<int:entity_id>/reveal/", views.reveal, name="reveal"),
    path("horrors/<int:entity_id>/picture/", views.picture, name="picture"),
]
