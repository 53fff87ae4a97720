from django.urls import include, path

from campaign.campaigns.views import campaigns, invitations
from campaign.exchange.views.campaigns import import_
from campaign.portraits.views import invitation_art

# They are tried in order, so sheets and rolls come first.
in_a_campaign = [
    path("", include("campaign.characters.urls")),
    path("", include("campaign.play.urls")),
    path("", include("campaign.fights.urls")),
    path("", include("campaign.portraits.urls")),
    path("", include("campaign.campaigns.urls")),
    path("", include("campaign.care.urls")),
    path("characters/", include("campaign.creation.urls")),
    path("", include("campaign.bestiary.urls")),
    path("", include("campaign.browsing.urls")),
    path("", include("campaign.forecast.urls")),
    path("bestiary/", include("campaign.curation.urls")),
    path("", include("campaign.downtime.urls")),
    path("casebook/", include("campaign.casebook.urls")),
    path("", include("campaign.guidance.urls")),
    path("", include("campaign.recaps.urls")),
    path("", include("campaign.stage.urls")),
    path("", include("campaign.prep.urls")),
    path("", include("campaign.exchange.urls")),
    path("search/", include("campaign.search.urls")),
    path("discord/", include("campaign.discord.urls")),
    path("vault/", include("campaign.vaults.urls")),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/", include(in_a_campaign)),
    path("", campaigns.home, name="home"),
    path("campaigns/new/", campaigns.new, name="new_campaign"),
    path("campaigns/import/", import_, name="import_campaign"),
    path("join/<slug:token>/", invitations.join, name="join"),
    path("join/<slug:token>/art.webp", invitation_art, name="invitation_art"),
    path("jobs/", include("campaign.jobs.urls")),
    path("", include("campaign.screen.urls")),
    path("", include("campaign.accounts.urls")),
    path("", include("campaign.server.urls")),
]
