from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade


class LostForGood(Upgrade):
    """The starter bestiary's Deep Umbral horror gets the new mark, unless it has been re-rated."""

    after = [("bestiary", "0005_lost_for_good")]

    def row(self, table: str, row: Document, context: Context) -> None:
        is_starter = table == "bestiary.entity" and row.get("suggested")
        if is_starter and context.system == "sanity" and row["name"] == "Deep Umbral horror":
            row["lost_for_good"] = True
