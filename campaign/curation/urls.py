from typing import cast

from django.urls import path

from campaign.bestiary.models import Entity
from campaign.curation import spreadsheets
from campaign.curation.admin import EntityAdmin
from campaign.curation.picture_upload import prepare_picture
from campaign.curation.site import site

horrors = cast(EntityAdmin, site.get_model_admin(Entity))
view = site.campaign_view

# Only these of the admin's routes exist. It finds the first three by their stock names.
app_name = "admin"
urlpatterns = [
    path("", view(horrors.changelist_view), name="bestiary_entity_changelist"),
    path("add/", view(horrors.add_view, before=prepare_picture), name="bestiary_entity_add"),
    path(
        "<int:entity_id>/",
        view(horrors.entry_view, before=prepare_picture),
        name="bestiary_entity_change",
    ),
    path("restore/", view(horrors.restore_view), name="restore"),
    path("spreadsheets/", view(spreadsheets.upload, locks=False), name="spreadsheets"),
    path("spreadsheets/<int:upload_id>/", view(spreadsheets.preview, locks=False), name="preview"),
    path("spreadsheets/export.<slug:extension>", view(spreadsheets.export), name="export"),
]
