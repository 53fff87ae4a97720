from django.urls import path

from campaign.forecast.views import advice, editing, planner

app_name = "forecast"
urlpatterns = [
    path("plan/", planner.planner, name="planner"),
    path("plan/encounters/", editing.add_encounter, name="add_encounter"),
    path("plan/awards/", editing.add_award, name="add_award"),
    path("plan/<int:step_id>/move/", editing.move, name="move"),
    path("plan/<int:step_id>/remove/", editing.remove, name="remove"),
    path("plan/called/remove/", editing.remove_called, name="remove_called"),
    path("advice/", advice.advice, name="advice"),
]
