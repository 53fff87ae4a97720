from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade


class StoryEnds(Upgrade):
    """A story's end, and all that it caused, were filed under the next story."""

    def row(self, table: str, row: Document, context: Context) -> None:
        if table != "characters.entry":
            return
        ended = context.memory  # the story that each request ended, by its key
        if row.get("character_id") is None and row["topic"] == "time":
            for change in row.get("changes", []):
                if change["path"] == ["story"]:
                    ended[row["key"]] = change["before"]
        row["story"] = ended.get(row["key"], row["story"])
