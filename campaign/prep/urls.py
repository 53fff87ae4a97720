from django.urls import path

from campaign.prep import views

app_name = "prep"
urlpatterns = [
    path("prep/unpin/", views.unpin_all, name="unpin_all"),
    path("prep/<slug:page_key>/", views.beside, name="beside"),
    path("prep/<slug:page_key>/pin/", views.pin, name="pin"),
    path("prep/<slug:page_key>/odds/", views.send_to_odds, name="send_to_odds"),
]
