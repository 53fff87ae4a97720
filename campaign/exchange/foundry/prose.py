"""Foundry's notes are HTML, and Brink's are plain text.

The result is only ever shown escaped, so this need not be a parser. Python's own takes a minute
over 100 kB of unclosed tags.
"""

import re
from html import unescape

_TAG = re.compile(r"<(?:/?([a-z][a-z0-9]*+)|!)[^<>]*+>", re.IGNORECASE)
_ENDLESS_REFERENCE = re.compile(r"&#\d{10,}")  # `unescape` fails on thousands of digits
_BLOCKS = ("p", "br", "div", "li", "tr", "hr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")
_GAPS = dict.fromkeys(_BLOCKS, "\n") | {"td": " ", "th": " "}


def plain(html: str) -> str:
    text = _TAG.sub(lambda tag: _GAPS.get((tag[1] or "").lower(), ""), html)
    text = unescape(_ENDLESS_REFERENCE.sub("", text))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))
