from django.urls import path

from campaign.search import views

app_name = "search"
urlpatterns = [path("", views.search, name="search")]
