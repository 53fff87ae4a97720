"""Discord's Markdown: keeping text as text, and within a message's size."""

import re

MAX_CONTENT = 2000

_MARKS = re.compile(
    r"""[\\*_~`|\[\]<]      # emphasis, code, spoilers, masked links, mentions and timestamps
    | (?<!\S)[-+\#>]        # what starts a list, a heading or a quotation
    | (?<=[0-9])\.(?=\s)    # a numbered list
    | :(?=\S)               # a link, or an emoji's name
    """,
    re.VERBOSE,
)


def escape(text: str) -> str:
    """No backslash stops `@everyone` from being drawn as a mention, but an unseen space does."""
    return _MARKS.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def bold(text: str) -> str:
    return f"**{escape(text.strip())}**"


def size(content: str) -> int:
    """In UTF-16 units, which is the most that any way of counting characters gives."""
    return len(content.encode("utf-16-le", "replace")) // 2


def split(content: str, max_parts: int, rest: str) -> list[str]:
    """Escaped text, as messages. If it needs too many, the last is cut and ends with `rest`."""
    parts: list[str] = []
    content = content.strip()
    while size(content) > MAX_CONTENT:
        if len(parts) == max_parts - 1:
            ending = f"\N{HORIZONTAL ELLIPSIS}\n{rest}"
            return [*parts, _start(content, MAX_CONTENT - size(ending)) + ending]
        parts.append(_start(content, MAX_CONTENT))
        content = content[len(parts[-1]) :].lstrip()
    return [*parts, content] if content else parts


def _start(content: str, room: int) -> str:
    """As much as fits, up to the end of a line or a word if there is one near."""
    start = content[:room].encode("utf-16-le", "replace")[: 2 * room].decode("utf-16-le", "ignore")
    for gap in ("\n", " "):
        if (at := start.rfind(gap)) > len(start) // 2:
            return start[:at].rstrip()
    backslashes = len(start) - len(start.rstrip("\\"))
    return start[:-1] if backslashes % 2 else start
