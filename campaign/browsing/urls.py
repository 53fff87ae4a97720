from django.urls import path

from campaign.browsing.views import entry, field_guide, listing

app_name = "browsing"
urlpatterns = [
    path("horrors/", listing.index, name="index"),
    path("horrors/<int:entity_id>/", entry.entry, name="entry"),
    path("field-guide/", field_guide.field_guide, name="field_guide"),
    path("field-guide/notes/add/", field_guide.add_note, name="add_note"),
    path("field-guide/notes/change/", field_guide.change_note, name="change_note"),
    path("field-guide/notes/remove/", field_guide.remove_note, name="remove_note"),
]
