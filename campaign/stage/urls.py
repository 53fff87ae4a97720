from django.urls import path

from campaign.stage import views

app_name = "stage"
urlpatterns = [path("scenes/", views.scenes, name="scenes")]
