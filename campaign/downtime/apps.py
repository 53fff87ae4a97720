from django.apps import AppConfig

from campaign.campaigns.signals import entries_undone


class DowntimeConfig(AppConfig):
    name = "campaign.downtime"

    def ready(self) -> None:
        from campaign.downtime import sentences  # noqa: F401  It registers them.
        from campaign.downtime.undoing import check_undo

        entries_undone.connect(check_undo)
