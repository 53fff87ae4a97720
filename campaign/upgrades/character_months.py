from campaign.upgrades.upgrade import Upgrade


class CharacterMonths(Upgrade):
    """The table of each character's months of downtime has a plainer name."""

    after = [("downtime", "0002_character_month")]
    renamed_tables = {"downtime.stint": "downtime.charactermonth"}
