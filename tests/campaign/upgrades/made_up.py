"""An earlier format that never was, in which a sheet's notes and a note's text had other names."""

from campaign.upgrades.upgrade import Upgrade


class PlainerNames(Upgrade):
    def sheet(self, sheet, context):
        person = sheet.get("person", sheet)
        if "jottings" in person:
            person["notes"] = person.pop("jottings")

    def sheet_path(self, path, context):
        if path[-1] == "jottings":
            path[-1] = "notes"

    def fact(self, fact_id, values, context):
        if fact_id == "characters.note":
            values["text"] = values.pop("words")


def aged(text):
    """JSON as that format had it."""
    return text.replace('"notes"', '"jottings"').replace('"text"', '"words"')
