from django.apps import AppConfig

from campaign.campaigns.signals import campaign_founded


class BestiaryConfig(AppConfig):
    name = "campaign.bestiary"

    def ready(self) -> None:
        from campaign.bestiary.shipping import stock

        campaign_founded.connect(stock)
