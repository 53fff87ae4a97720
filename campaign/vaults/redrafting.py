"""Markdown written afresh from a parsed text, for a reader who may not see its source.

A source holds much that its page does not show: comments, the targets of links, unused link
definitions. What is written from the parse holds only what the page does.
"""

import re
from collections.abc import Callable

from markdown_it.tree import SyntaxTreeNode as Node

from campaign.casebook import markdown
from campaign.casebook.references import Reference

_MARKS = {"em": "*", "strong": "**", "s": "~~", "mark": "=="}
_RULES = {"align-left": ":--", "align-center": ":-:", "align-right": "--:"}
_SPECIAL = re.compile(r"[\\`*_\[\]<>#|~$]|(?<=[%=])[%=]|&(?=#?\w+;)")
_STARTS_BLOCK = re.compile(r"^(\d{1,9}(?=[.)] ))|^(?=[-+=](?:[ =-]|$))", re.MULTILINE)


def escaped(words: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", words)


def redraft(text: str, link: Callable[[Reference], str]) -> str:
    """`link` gives each link's Markdown."""
    return _Draft(link).blocks(Node(markdown.parse(text)).children)


class _Draft:
    def __init__(self, link: Callable[[Reference], str]) -> None:
        self._link = link

    def blocks(self, nodes: list[Node], between: str = "\n\n") -> str:
        return between.join(filter(None, map(self._block, nodes)))

    def _block(self, node: Node) -> str:
        match node.type:
            case "heading":
                return f"{'#' * (int(node.tag[1]) - 1)} {self._words(node)}"
            case "blockquote":
                return _indented(self._quotation(node), "> ", "> ")
            case "bullet_list" | "ordered_list":
                return "\n".join(map(self._item, node.children))
            case "table":
                return self._table(node)
            case "fence" | "code_block":
                fence = _fence(node.content, least=3)
                return f"{fence}\n{node.content}{fence}"
            case "hr":
                return "***"
        return _STARTS_BLOCK.sub(r"\1\\", self._words(node))

    def _quotation(self, node: Node) -> str:
        if "data-callout" not in node.attrs:
            return self.blocks(node.children)
        folding = "" if node.tag != "details" else "+" if "open" in node.attrs else "-"
        title, *body = node.children
        heading = f"[!{node.attrs['data-callout'] or 'note'}]{folding} {self._words(title)}"
        return f"{heading}\n{self.blocks(body)}".rstrip()

    def _item(self, item: Node) -> str:
        bullet = f"{item.info}{item.markup} "
        is_tight = all(each.hidden for each in item.children if each.type == "paragraph")
        text = self.blocks(item.children, "\n" if is_tight else "\n\n")
        return _indented(text, bullet, " " * len(bullet))

    def _table(self, table: Node) -> str:
        rows = [row.children for part in table.children for row in part.children]
        lines = [[re.sub(r"(?<!\\)\|", r"\\|", self._words(cell)) for cell in row] for row in rows]
        lines.insert(1, [_RULES.get(str(cell.attrs.get("class")), "---") for cell in rows[0]])
        return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)

    def _words(self, node: Node) -> str:
        match node.type:
            case "text":
                return escaped(node.content)
            case "softbreak" | "hardbreak":
                return "\n"
            case "code_inline":
                fence = _fence(node.content, least=1)
                return f"{fence} {node.content} {fence}" if fence != "`" else f"`{node.content}`"
            case "reference":
                return self._link(node.meta["reference"])
        inner = "".join(map(self._words, node.children))
        if node.type == "link":
            return f"[{inner}](<{node.attrs['href']}>)"
        mark = _MARKS.get(node.type, "")
        return f"{mark}{inner}{mark}"


def _fence(code: str, *, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _indented(text: str, first: str, others: str) -> str:
    opening, *lines = text.split("\n")
    return "\n".join(line.rstrip() for line in (first + opening, *(others + x for x in lines)))
