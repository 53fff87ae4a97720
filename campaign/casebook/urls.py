from django.urls import include, path

from campaign.casebook.views import attachments, editing, history, lists, reading, showing

app_name = "casebook"

of_a_page = [
    path("", reading.read, name="page"),
    path("print/", reading.print_page, name="print"),
    path("edit/", editing.edit, name="edit"),
    path("save/", editing.save, name="save"),
    path("share/", editing.share, name="share"),
    path("show/", showing.show, name="show"),
    path("take-back/", showing.take_back, name="take_back"),
    path("close/", showing.close, name="close"),
    path("history/", history.history, name="history"),
    path("history/<slug:revision_key>/", history.version, name="version"),
    path("history/<slug:revision_key>/restore/", history.restore_version, name="restore_version"),
    path("delete/", history.delete, name="delete"),
    path("restore/", history.restore, name="restore"),
    path("erase/", history.erase, name="erase"),
]

urlpatterns = [
    path("", lists.index, name="index"),
    path("pages/<slug:page_key>/", include(of_a_page)),
    path("tags/", lists.tags, name="tags"),
    path("clues/", showing.clues, name="clues"),
    path("deleted/", lists.deleted, name="deleted"),
    path("hand-back/", lists.hand_back, name="hand_back"),
    path("new/", editing.new, name="new"),
    path("create/", editing.save, name="create"),
    path("complete/", editing.complete, name="complete"),
    path("characters/<int:character_id>/", reading.character_notes, name="character"),
    path("files/<slug:attachment_key>/", attachments.download, name="attachment"),
    path("files/<slug:attachment_key>/remove/", attachments.remove, name="remove_attachment"),
]
