from django.apps import AppConfig

from campaign.campaigns.signals import entries_undone


class CasebookConfig(AppConfig):
    name = "campaign.casebook"

    def ready(self) -> None:
        from campaign.casebook import sentences  # noqa: F401  It registers them.
        from campaign.casebook.showing import settle_after_undo

        entries_undone.connect(settle_after_undo)
