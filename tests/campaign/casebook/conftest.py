import re

import pytest

from tests import pages


@pytest.fixture
def letter(game):
    return pages.write(
        game.storyteller, "A letter", "Come at dusk.", "It is a trap.", kind="handout"
    )


def html_of(visitor, page, route="casebook:page"):
    response = visitor.get(route, page.key)
    assert response.status_code == 200
    return response.text


def writing(visitor, page):
    """The players' text as HTML, under any page that has just been shown."""
    article = html_of(visitor, page).partition(f'id="page-{page.key}"')[2]
    return re.search(r'class="writing look-\w+">(.*?)</div>', article, re.DOTALL)[1]


def open_editor(visitor, page):
    """Returns a function that saves the editor, however long it has been open."""
    base = re.search(r'name="base" value="(\w*)"', html_of(visitor, page, "casebook:edit"))[1]

    def save(**fields):
        visitor.post("casebook:save", page.key, base=base, **fields)
        page.refresh_from_db()

    return save


def can_read(visitor, page):
    return {200: True, 404: False}[visitor.get("casebook:page", page.key).status_code]
