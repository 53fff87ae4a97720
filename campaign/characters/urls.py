from django.urls import path

from campaign.characters.views import career, log, sheets

app_name = "characters"
urlpatterns = [
    path("characters/", sheets.roster, name="roster"),
    path("characters/mine/", sheets.mine, name="mine"),
    path("characters/new/", career.create, name="create"),
    path("characters/<int:character_id>/", sheets.sheet, name="sheet"),
    path("characters/<int:character_id>/approve/", career.approve, name="approve"),
    path("characters/<int:character_id>/mark/", career.mark, name="mark"),
    path("characters/<int:character_id>/retire/", career.retire, name="retire"),
    path("characters/<int:character_id>/hand-over/", career.hand_over, name="hand_over"),
    path("characters/<int:character_id>/delete/", career.delete, name="delete"),
    path("log/", log.log, name="log"),
    path("log/note/", log.write_note, name="note"),
    path("log/<int:entry_id>/", log.undo_page, name="undo_page"),
    path("log/<int:entry_id>/undo/", log.undo_entry, name="undo"),
]
