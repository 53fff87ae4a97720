from django.apps import AppConfig

from campaign.campaigns import signals


class ScreenConfig(AppConfig):
    name = "campaign.screen"

    def ready(self) -> None:
        from campaign.screen import cues, handouts, links

        signals.links_revoked.connect(links.revoke)
        signals.entry_recorded.connect(cues.on_entry)
        signals.shown_to_table.connect(handouts.on_shown)
        signals.session_began.connect(handouts.on_beginning)
        signals.session_ended.connect(handouts.on_ending)
