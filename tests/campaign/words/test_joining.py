import pytest
from markupsafe import Markup

from campaign.words.joining import listed_with_and
from campaign.words.translation import in_language


@pytest.mark.parametrize(
    ("language", "names", "joined"),
    [
        ("en", ["Ana", "Isabel"], "Ana and Isabel"),
        ("es", ["Isabel"], "Isabel"),
        ("es", ["Isabel", "Ana"], "Isabel y Ana"),
        ("es", ["A & B", "Luz", "Íñigo"], "A &amp; B, Luz e Íñigo"),
        ("es", ["Ana", Markup("<b>Hilda</b>")], "Ana e <b>Hilda</b>"),
        ("es", ["Ana", "Hierro"], "Ana y Hierro"),
    ],
)
def test_the_last_name_is_joined_as_the_language_does(language, names, joined):
    with in_language(language):
        assert listed_with_and(names) == joined
