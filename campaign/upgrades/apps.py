from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class UpgradesConfig(AppConfig):
    name = "campaign.upgrades"

    def ready(self) -> None:
        from campaign.upgrades.finishing import after_migrating

        # It is sent once for each app that has models, which this one has not.
        post_migrate.connect(after_migrating, sender=apps.get_app_config("play"))
