from django.urls import include, path

from campaign.screen.views import controls, display

for_storytellers = [
    path("", controls.controls, name="controls"),
    path("make/", controls.make, name="make"),
    path("replace/", controls.replace, name="replace"),
    path("revoke/", controls.revoke, name="revoke"),
    path("clear/", controls.clear, name="clear"),
    path("staging/", controls.set_staging, name="set_staging"),
    path("pages/<slug:page_key>/", controls.put_up, name="put_up"),
    path("results/<int:entry_id>/", controls.play, name="play"),
]

through_the_link = [
    path("", display.display, name="display"),
    path("scenes/", display.scenes, name="scenes"),
    path("art.webp", display.portrait, name="art"),
    path("portraits/<int:character_id>.webp", display.portrait, name="portrait"),
    path("horrors/<int:entity_id>.webp", display.horror, name="horror"),
    path("files/<slug:attachment_key>/", display.attachment, name="attachment"),
]

# A token always follows "/screen/", which is how the logs know to leave it out.
app_name = "screen"
urlpatterns = [
    path("campaigns/<int:campaign_id>/shared-screen/", include(for_storytellers)),
    path(
        "campaigns/<int:campaign_id>/events/screen/<slug:screen_token>/",
        display.no_stream,
        name="events",
    ),
    path("screen/<slug:screen_token>/", include(through_the_link)),
]
