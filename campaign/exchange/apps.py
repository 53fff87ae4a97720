from django.apps import AppConfig


class ExchangeConfig(AppConfig):
    name = "campaign.exchange"

    def ready(self) -> None:
        from campaign.exchange import sentences  # noqa: F401  It registers them.
