"""The words of a vault's preview and report."""

from campaign.vaults.changes import Outcome
from campaign.words.translation import label, label_in

OUTCOMES = {
    Outcome.CLASHED: label_in("an imported page", "Both versions kept"),
    Outcome.MERGED: label_in("an imported page", "Merged with edits made here"),
    Outcome.UPDATED: label_in("an imported page", "Updated"),
    Outcome.DELETED: label_in("an imported page", "Deleted here, so left out"),
    Outcome.NEW: label_in("an imported page", "New"),
    Outcome.UNCHANGED: label_in("an imported page", "Unchanged"),
}

PART_WAY = label(
    "The import was interrupted, and only some pages may have arrived. "
    "Import the vault again to finish. Nothing will be doubled."
)
