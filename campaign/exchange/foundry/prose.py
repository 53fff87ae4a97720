"""Foundry's notes are HTML, and Brink's are plain text."""

from html.parser import HTMLParser

_BLOCKS = {"p", "br", "div", "li", "tr", "hr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:  # a script or a style
            self.parts.append(data)


def plain(html: str) -> str:
    words = _Words()
    # The parser fails on some marked sections, which no editor writes.
    words.feed(html.replace("<![", "&lt;!["))
    words.close()
    lines = (" ".join(line.split()) for line in "".join(words.parts).splitlines())
    return "\n".join(filter(None, lines))
