from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Upgrade

MAX_LISTED = 200
ADDED = (
    *("Already dead", "Atonement", "Borrowed hands", "Dread of deep water", "Dread of footsteps"),
    *("Hair trigger", "Impostors", "Lamplighting", "Lost hours", "No closed doors", "Prey"),
    *("Silence", "Smoke", "The answering voice", "The chill", "The crawling", "The empty chair"),
    *("The open sky", "The stain", "The stranger in the glass", "The taint", "The larder"),
    *("The wires", "Unanswered prayers"),
)


class MoreDerangements(Upgrade):
    """The new cards join a campaign's list of Derangements. Any that it had dropped stay off."""

    def options(self, options: Document, system: str) -> None:
        names = options.get("derangements")
        if system in ("sanity", "virtue") and isinstance(names, list):
            taken = {str(name).casefold() for name in names}
            new = [name for name in ADDED if name.casefold() not in taken]
            names += new[: max(MAX_LISTED - len(names), 0)]
