from django.apps import AppConfig

from campaign.campaigns.signals import entries_undone


class PlayConfig(AppConfig):
    name = "campaign.play"

    def ready(self) -> None:
        from campaign.play import sentences  # noqa: F401  It registers them.
        from campaign.play.undoing import pass_time_again, withdraw_calls

        entries_undone.connect(withdraw_calls)
        entries_undone.connect(pass_time_again)
