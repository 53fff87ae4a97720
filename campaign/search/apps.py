from django.apps import AppConfig
from django.db.models.signals import post_migrate, post_save


class SearchConfig(AppConfig):
    name = "campaign.search"

    def ready(self) -> None:
        from campaign.casebook.saving import pages_saved
        from campaign.characters.models import Entry
        from campaign.search import indexing

        pages_saved.connect(indexing.after_saving_pages)
        post_save.connect(indexing.after_saving_entry, sender=Entry)
        post_migrate.connect(indexing.after_migrating, sender=self)
