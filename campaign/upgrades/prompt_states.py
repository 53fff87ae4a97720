from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade


class PromptStates(Upgrade):
    """A prompt has a state in place of two flags.

    Only the rules can tell a held roll from a half-typed one, so `finished_rolls` does that after.
    """

    after = [("play", "0002_states")]

    def row(self, table: str, row: Document, context: Context) -> None:
        if table == "play.prompt":
            started, is_request = row.pop("started", False), row.pop("needs_approval", False)
            row["state"] = "requested" if is_request else "rolling" if started else "called"
