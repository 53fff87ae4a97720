import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.discord.markup import MAX_CONTENT, escape, size, split


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@&1> <#2> <t:3>", "\\<@\u200b&1> \\<#2> \\<t\\:3>"),
        ("*a* _b_ ~~c~~ ||d|| `e` \\", r"\*a\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("# a\n-# b\n> c\n1. d", "\\# a\n\\-# b\n\\> c\n1\\. d"),
        ("[a](https://example.test) :ghost:", r"\[a\](https\://example.test) \:ghost:"),
        ("Ada: a well-aimed shot, 2.5 m", "Ada: a well-aimed shot, 2.5 m"),
    ],
)
def test_text_stays_text(text, escaped):
    assert escape(text) == escaped


@given(st.lists(st.sampled_from(["a", "*", "\\", " ", "\n", "\N{SQUID}"]), min_size=1), st.data())
def test_a_long_text_is_split_without_losing_a_letter_or_an_escape(pattern, data):
    text = ("".join(pattern) * 5000)[: data.draw(st.integers(1, 5000))]
    parts = split(escape(text), 99, "")
    assert all(0 < size(part) <= MAX_CONTENT for part in parts)
    read = "".join(re.sub(r"\\(.)", r"\1", part) for part in parts)
    assert "".join(read.split()) == "".join(text.split())


def test_what_does_not_fit_is_cut_and_says_so():
    first, last = split("word " * 2000, 2, "More.")
    assert first.endswith("word")
    assert last.endswith("word…\nMore.")
    assert size(last) <= MAX_CONTENT
