from django.apps import AppConfig
from django.db.models.signals import post_save

from campaign.campaigns.signals import character_deleted, character_renamed, entries_undone


class CasebookConfig(AppConfig):
    name = "campaign.casebook"

    def ready(self) -> None:
        from campaign.casebook import sentences  # noqa: F401  It registers them.
        from campaign.casebook.linking import adopt_for_new, adopt_for_renamed, release_links
        from campaign.casebook.showing import settle_after_undo

        entries_undone.connect(settle_after_undo)
        character_renamed.connect(adopt_for_renamed)
        character_deleted.connect(release_links)
        post_save.connect(adopt_for_new, "characters.Character")
        post_save.connect(adopt_for_new, "bestiary.Entity")
