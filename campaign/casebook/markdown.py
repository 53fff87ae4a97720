"""Markdown as Obsidian writes it. It yields no raw HTML, and nothing that loads from elsewhere.

This module knows nothing of who is reading. Whoever renders a text says what each link becomes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from urllib.parse import unquote

from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup, escape

from campaign.casebook.references import WIKILINK, Reference
from campaign.words.accents import fold

_LONG = 10_000  # characters
_MAX_BRACKETS = 6
_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ANY_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_CALLOUT = re.compile(r"\[!([^\]\n|]{1,40})(?:\|[^\]\n]{0,100})?\]([+-]?)[ \t]*(.*)\n?")
_HIGHLIGHT = re.compile(r"==(?=\S)([^=\n]{1,1000})==")
_CODE_OR_COMMENT = re.compile(
    r"(?P<code>^```[^`\n]*\n.*?(?:^```|\Z)|`[^`\n]+`)|%%.*?(?:%%|\Z)", re.DOTALL | re.MULTILINE
)
_TASK = re.compile(r"\[([ xX])\] ")
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]{1,40}$")


def references(text: str) -> list[Reference]:
    """Its links and embeds in order, but for those in code or in a `%% comment %%`."""
    return [token.meta["reference"] for token in _inline_tokens(text) if token.type == "reference"]


def plain_text(text: str, link: Callable[[Reference], str]) -> str:
    """Its words without markup or comments, a block to a line."""
    lines = []
    for block in parse(text):
        if block.children:
            lines.append("".join(_words(token, link) for token in block.children))
        elif block.type in ("fence", "code_block"):
            lines.append(block.content.strip())
    return "\n".join(lines)


def to_html(
    text: str,
    link: Callable[[Reference], Markup],
    words: Callable[[str], Markup] = escape,
) -> Markup:
    """`words` draws each run of prose or inline code, and must escape it."""
    env = {"link": link, "words": words}
    return Markup(_markdown.renderer.render(parse(text), _markdown.options, env))


def without_comments(text: str) -> str:
    """As in Obsidian, a `%%` that is left open hides all that follows it."""
    return _CODE_OR_COMMENT.sub(lambda match: match["code"] or "", text)


def anchor(heading: str) -> str:
    """The id of a heading. Of `Chapter#Section`, it is the section's."""
    return "h-" + slugify(fold(heading.rpartition("#")[2]), allow_unicode=True)


def has_heading(text: str, heading: str) -> bool:
    ids = (token.attrs["id"] for token in parse(text) if token.type == "heading_open")
    return anchor(heading) in ids


def parse(text: str) -> list[Token]:
    """Cached, so the tokens must not be changed. Those of a long text take megabytes."""
    return (_parse_long if len(text) > _LONG else _parse_short)(text)


def _inline_tokens(text: str) -> Iterator[Token]:
    return (token for block in parse(text) for token in block.children or ())


def _words(token: Token, link: Callable[[Reference], str]) -> str:
    if token.type == "reference":
        return link(token.meta["reference"])
    if token.type in ("text", "code_inline"):
        return token.content
    return " " if token.type.endswith("break") else ""


# Parsing


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (match := WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("reference", "", 0).meta["reference"] = Reference.parse(match)
    state.pos = match.end()
    return True


def _too_deep(state: StateInline, silent: bool) -> bool:
    """Stop looking for the end of a link inside many open brackets, which each add to the cost."""
    if is_too_deep := silent and state.level > _MAX_BRACKETS:
        state.pos = state.posMax
    return is_too_deep


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not (match := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    limit = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = match.span(1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = match.end(), limit
    return True


def _drop_comments(state: StateCore) -> None:
    """A comment may span blocks, so it is cut out first."""
    state.src = without_comments(state.src)


def _callouts(state: StateCore) -> None:
    """A quotation that begins `[!note] Title`. With a `-` or a `+`, it folds."""
    tokens: list[Token] = []
    open_tags: list[str] = []
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "blockquote_close":
            token.tag = open_tags.pop()
        elif token.type == "blockquote_open":
            following = state.tokens[index + 1 : index + 4]
            is_text = following[0].type == "paragraph_open"
            if is_text and (match := _CALLOUT.match(following[1].content)):
                tokens += _begin_callout(token, match)
                following[1].content = following[1].content[match.end() :]
                following[0].hidden = following[2].hidden = not following[1].content
            open_tags.append(token.tag)
    state.tokens = tokens


def _begin_callout(quotation: Token, match: re.Match[str]) -> list[Token]:
    kind, folding, title = match.groups()
    quotation.tag, tag = ("details", "summary") if folding else ("div", "p")
    quotation.attrs = {"class": "callout", "data-callout": slugify(kind)}
    if folding == "+":
        quotation.attrs["open"] = ""
    return [
        Token("title_open", tag, 1, attrs={"class": "callout-title"}),
        Token("inline", "", 0, content=title or kind.capitalize(), children=[]),
        Token("title_close", tag, -1),
    ]


def _heading_levels(state: StateCore) -> None:
    """The page's title is the h1, and no level is skipped below it."""
    outer: list[str] = []
    for token in state.tokens:
        if token.type == "heading_open":
            outer = [*(tag for tag in outer if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(len(outer) + 1, 6)}"


def _tidy_blocks(state: StateCore) -> None:
    for index, token in enumerate(state.tokens):
        if style := token.attrs.pop("style", None):  # The content security policy forbids it.
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        elif token.type == "inline":
            token.content = _BLOCK_ID.sub("", token.content).rstrip()
            is_item = index > 1 and state.tokens[index - 2].type == "list_item_open"
            if is_item and (task := _TASK.match(token.content)):
                box = "\N{BALLOT BOX}" if task[1] == " " else "\N{BALLOT BOX WITH CHECK}"
                token.content = f"{box} {token.content[task.end() :]}"


def _links_and_pictures(state: StateCore) -> None:
    """`[label](Page.md)` and `![](map.png)` are references too. No other address is loaded."""
    for index, block in enumerate(state.tokens):
        if block.children:
            block.children = list(_with_references(iter(block.children)))
            if (opening := state.tokens[index - 1]).type == "heading_open":
                words = (_words(token, lambda link: link.label) for token in block.children)
                opening.attrs["id"] = anchor("".join(words))


def _with_references(tokens: Iterator[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type == "image":
            yield from _linked(str(token.attrs["src"]), token.children or [], is_embed=True)
        elif token.type == "link_open":
            label = list(takewhile(lambda inner: inner.type != "link_close", tokens))
            yield from _linked(str(token.attrs["href"]), label, is_embed=False)
        elif token.type != "link_close":  # of a link with an `<address>` in its label
            yield token


def _linked(address: str, label: list[Token], *, is_embed: bool) -> list[Token]:
    words = "".join(
        token.content if token.type == "image" else _words(token, lambda link: link.label)
        for token in label
    )
    if _WEB_ADDRESS.match(address):
        attributes = {"href": address, "rel": "noopener noreferrer nofollow", "target": "_blank"}
        opening = Token("link_open", "a", 1, attrs=dict(attributes))
        return [
            opening,
            Token("text", "", 0, content=words or address),
            Token("link_close", "a", -1),
        ]
    if _ANY_SCHEME.match(address):
        return [Token("text", "", 0, content=words)]
    target, _hash, heading = address.partition("#")
    reference = Reference(unquote(target), unquote(heading), words, is_embed)
    return [Token("reference", "", 0, meta={"reference": reference})]


# Rendering


class _Renderer(RendererHTML):
    def reference(
        self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType
    ) -> str:
        return str(env["link"](tokens[idx].meta["reference"]))

    def text(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        is_label = tokens[idx - 1].type == "link_open"
        return str((escape if is_label else env["words"])(tokens[idx].content))

    def code_inline(
        self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType
    ) -> str:
        return f"<code>{env['words'](tokens[idx].content)}</code>"


_markdown = MarkdownIt("js-default", {"breaks": True}, renderer_cls=_Renderer)
_markdown.inline.ruler.before("link", "wikilink", _wikilink)
_markdown.inline.ruler.before("link", "too_deep", _too_deep)
_markdown.inline.ruler.before("emphasis", "highlight", _highlight)
_markdown.core.ruler.before("block", "comments", _drop_comments)
_markdown.core.ruler.before("inline", "callouts", _callouts)
_markdown.core.ruler.before("inline", "headings", _heading_levels)
_markdown.core.ruler.before("inline", "tidy", _tidy_blocks)
_markdown.core.ruler.push("references", _links_and_pictures)
_parse_short, _parse_long = lru_cache(64)(_markdown.parse), lru_cache(4)(_markdown.parse)
