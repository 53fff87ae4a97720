from django.urls import path

from campaign.exchange.views import campaigns, characters, printing

ONE = "characters/<int:character_id>"

app_name = "exchange"
urlpatterns = [
    path("export/", campaigns.export, name="export_campaign"),
    path("characters/print/", printing.party, name="print_party"),
    path("characters/import/", characters.choose, name="choose_character"),
    path("characters/import/preview/", characters.preview, name="preview_character"),
    path("characters/import/send/", characters.import_, name="import_character"),
    path(f"{ONE}/print/", printing.sheet, name="print_sheet"),
    path(f"{ONE}/export/", characters.export, name="export_character"),
]
