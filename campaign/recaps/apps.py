from django.apps import AppConfig

from campaign.campaigns.signals import entries_undone, session_began, session_ended


class RecapsConfig(AppConfig):
    name = "campaign.recaps"

    def ready(self) -> None:
        from campaign.recaps import drafting, reminders

        session_began.connect(drafting.on_beginning)
        session_began.connect(reminders.on_beginning)
        session_ended.connect(drafting.on_ending)
        session_ended.connect(reminders.on_ending)
        entries_undone.connect(reminders.on_undo)
