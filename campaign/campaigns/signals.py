from django.dispatch import Signal

# Each is sent inside the transaction, for the later apps that this one cannot import.
campaign_created = Signal()  # with `campaign`
options_changed = Signal()  # with `seat`
left_play = Signal()  # with `seat`, and the `character` who was lost, retired or unapproved
character_renamed = Signal()  # with `seat` and `character`
character_deleted = Signal()  # with `campaign`
# With `seat`, `entry`, what `happened`, if it `ends` a character, and if it was `called` for.
entry_recorded = Signal()
entries_undone = Signal()  # with `seat`, the entry `asked` for, and all `entries`, oldest first
session_began = Signal()  # with `seat`
session_ended = Signal()  # with `seat`
shown_to_table = Signal()  # with `seat`, and the `page` that has just opened on every phone
links_revoked = Signal()  # with `campaign`, whose links must stop working

# With the `seat` of whoever has just made a campaign. No lock is held.
mystery_chosen = Signal()
