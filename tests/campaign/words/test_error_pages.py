"""The pages that a walk through the routes does not reach."""

import re

import pytest
from django.template.loader import render_to_string

from tests.campaign.words.test_pages import NO_WORDS, Words


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500"])
def test_an_error_page_is_in_the_readers_language(name, pseudo_language):
    html = render_to_string(f"{name}.html")
    assert f'<html lang="{pseudo_language}">' in html
    assert not re.search("[A-Za-z]", NO_WORDS.sub("", " ".join(Words(html).found)))
