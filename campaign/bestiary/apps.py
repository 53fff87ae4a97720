from django.apps import AppConfig

from campaign.campaigns.signals import campaign_created


class BestiaryConfig(AppConfig):
    name = "campaign.bestiary"

    def ready(self) -> None:
        from campaign.bestiary.starter import add_starter_bestiary

        campaign_created.connect(add_starter_bestiary)
