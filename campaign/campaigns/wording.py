"""Gentler words. They replace ours in the templates' source, so users' text is never touched."""

import re
from collections.abc import Callable

from jinja2 import BaseLoader, Environment

GENTLER = {
    "Permanently Insane": "Lost",
    "Fully Insane": "Lost",
    "Insane": "Overwhelmed",
    "Derangement": "Scar",
    "Madness": "Strain",
}
_HARSH = re.compile(rf"\b(?:{'|'.join(GENTLER)})")


def soften(text: str) -> str:
    return _HARSH.sub(lambda match: GENTLER[match[0]], text)


class GentleLoader(BaseLoader):
    def __init__(self, plain: BaseLoader) -> None:
        self.plain = plain

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, path, is_current = self.plain.get_source(environment, template)
        return soften(source), path, is_current
