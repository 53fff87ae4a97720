from django.urls import include, path

urlpatterns = [
    path("", include("campaign.accounts.urls")),
    path("", include("campaign.server.urls")),
]
