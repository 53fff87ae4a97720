from django.urls import path

from campaign.characters.views import lifecycle, log, sheets, undo

app_name = "characters"
urlpatterns = [
    path("characters/", sheets.roster, name="roster"),
    path("characters/mine/", sheets.mine, name="mine"),
    path("characters/new/", lifecycle.create, name="create"),
    path("characters/<int:character_id>/", sheets.sheet, name="sheet"),
    path("characters/<int:character_id>/approve/", lifecycle.approve, name="approve"),
    path("characters/<int:character_id>/ready/", lifecycle.ready, name="ready"),
    path("characters/<int:character_id>/send-back/", lifecycle.send_back, name="send_back"),
    path("characters/<int:character_id>/mark/", lifecycle.mark, name="mark"),
    path("characters/<int:character_id>/retire/", lifecycle.retire, name="retire"),
    path("characters/<int:character_id>/hand-over/", lifecycle.hand_over, name="hand_over"),
    path("characters/<int:character_id>/delete/", lifecycle.delete, name="delete"),
    path("log/", log.log, name="log"),
    path("log/note/", log.write_note, name="note"),
    path("log/<int:entry_id>/", undo.undo_page, name="undo_page"),
    path("log/<int:entry_id>/undo/", undo.undo_entry, name="undo"),
    path("log/<int:entry_id>/undo-only/", undo.undo_entry, {"only": True}, name="undo_only"),
]
