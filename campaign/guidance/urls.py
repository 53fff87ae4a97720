from django.urls import path

from campaign.guidance import views

app_name = "guidance"
urlpatterns = [
    path("cards/", views.cards, name="cards"),
    path("cards/edit/", views.edit, name="edit"),
    path("cards/save/", views.save, name="save"),
    path("cards/erase/", views.erase, name="erase"),
    path("cards/list/", views.set_listed, name="set_listed"),
]
