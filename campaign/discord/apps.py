from django.apps import AppConfig
from django.db.models.signals import post_save

from campaign.campaigns.signals import entries_undone, entry_recorded


class DiscordConfig(AppConfig):
    name = "campaign.discord"

    def ready(self) -> None:
        from campaign.casebook.saving import pages_saved
        from campaign.casebook.showing import page_settled
        from campaign.discord import outbox

        entry_recorded.connect(outbox.on_entry)
        post_save.connect(outbox.on_entry_refiled, "characters.Entry")
        entries_undone.connect(outbox.on_undo)
        page_settled.connect(outbox.on_page_settled)
        pages_saved.connect(outbox.on_pages_saved)
