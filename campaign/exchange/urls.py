from django.urls import path

from campaign.exchange.views import printing

app_name = "exchange"
urlpatterns = [
    path("characters/print/", printing.party, name="print_party"),
    path("characters/<int:character_id>/print/", printing.sheet, name="print_sheet"),
]
