from django.apps import AppConfig

from campaign.campaigns.signals import entries_undone, left_play


class PlayConfig(AppConfig):
    name = "campaign.play"

    def ready(self) -> None:
        from campaign.play import sentences  # noqa: F401  It registers them.
        from campaign.play.prompts import dismiss_all
        from campaign.play.undoing import call_again, refile_stories, withdraw_calls

        entries_undone.connect(withdraw_calls)
        entries_undone.connect(call_again)
        entries_undone.connect(refile_stories)
        left_play.connect(dismiss_all)
