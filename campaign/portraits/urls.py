from django.urls import path

from campaign.portraits import views

PORTRAIT = "characters/<int:character_id>/portrait"

app_name = "portraits"
urlpatterns = [
    path(f"{PORTRAIT}.webp", views.picture, name="portrait"),
    path(f"{PORTRAIT}/", views.edit, name="edit"),
    path(f"{PORTRAIT}/photo.webp", views.photo, name="photo"),
    path(f"{PORTRAIT}/upload/", views.upload, name="upload"),
    path(f"{PORTRAIT}/crop/", views.crop, name="crop"),
    path(f"{PORTRAIT}/remove/", views.remove, name="remove"),
    path("art.webp", views.picture, name="art"),
    path("art/", views.edit, name="edit_art"),
    path("art/photo.webp", views.photo, name="art_photo"),
    path("art/upload/", views.upload, name="upload_art"),
    path("art/crop/", views.crop, name="crop_art"),
    path("art/remove/", views.remove, name="remove_art"),
]
