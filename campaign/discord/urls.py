from django.urls import path

from campaign.discord import views

app_name = "discord"
urlpatterns = [
    path("", views.discord, name="settings"),
    path("connect/", views.connect, name="connect"),
    path("test/", views.send_test, name="test"),
    path("choose/", views.choose, name="choose"),
    path("disconnect/", views.disconnect, name="disconnect"),
]
