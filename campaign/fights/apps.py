from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "campaign.fights"

    def ready(self) -> None:
        from campaign.fights import recollections, sentences  # noqa: F401  It registers them.
