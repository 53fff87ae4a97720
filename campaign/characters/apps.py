from django.apps import AppConfig

from campaign.campaigns.signals import options_changed


class CharactersConfig(AppConfig):
    name = "campaign.characters"

    def ready(self) -> None:
        from campaign.characters import sentences  # noqa: F401  It registers them.
        from campaign.characters.holding import guard_campaign
        from campaign.characters.lifecycle import settle_all

        options_changed.connect(guard_campaign)
        options_changed.connect(settle_all)
