from django.apps import AppConfig

from campaign.campaigns.signals import entry_recorded


class StageConfig(AppConfig):
    name = "campaign.stage"

    def ready(self) -> None:
        from campaign.stage.cues import cue_player

        entry_recorded.connect(cue_player)
