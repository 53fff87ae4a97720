from django.urls import path

from campaign.creation.views import building, choosing

app_name = "creation"
urlpatterns = [
    path("ready-made/", choosing.pick, name="pick"),
    path("ready-made/take/", choosing.take, name="take"),
    path("random/", choosing.roll, name="roll"),
    path("random/keep/", choosing.keep, name="keep"),
    path("<int:character_id>/offer/", choosing.offer, name="offer"),
    path("<int:character_id>/claim/", choosing.claim, name="claim"),
    path("steps/", building.name, name="name"),
    path("steps/begin/", building.begin, name="begin"),
    path("<int:character_id>/steps/", building.build, name="build"),
    path("<int:character_id>/steps/fill/", building.fill, name="fill"),
]
