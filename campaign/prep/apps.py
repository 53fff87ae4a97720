from django.apps import AppConfig

from campaign.campaigns.signals import mystery_chosen


class PrepConfig(AppConfig):
    name = "campaign.prep"

    def ready(self) -> None:
        from campaign.prep.mystery import begin_with_mystery

        mystery_chosen.connect(begin_with_mystery)
