"""Labels for the fields of forms, by their stored names."""

from campaign.words.translation import Text

LABELS: dict[str, Text] = {}


def field_label(name: str) -> Text:
    """A name that has no label is a user's own, such as an added trait's, or is from a file."""
    words = name.replace("_", " ")[:60]
    return LABELS.get(name, words[:1].upper() + words[1:])
