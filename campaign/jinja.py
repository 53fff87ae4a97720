"""What every template can call."""

from functools import cache, lru_cache
from typing import Any

import segno
from django.contrib.messages import get_messages
from django.templatetags.static import static
from jinja2 import Environment, StrictUndefined, pass_environment
from markupsafe import Markup

from campaign.addresses import path_to
from campaign.campaigns.changing import new_key
from campaign.campaigns.dates import spell
from campaign.jinja_compiler import Compiler
from campaign.play.clock import story_names
from campaign.play.waiting import waiting
from sanity_rules.chance import percent


def environment(**options: Any) -> Environment:
    options |= {"autoescape": True, "undefined": StrictUndefined}
    options |= {"trim_blocks": True, "lstrip_blocks": True}
    jinja = Environment(**options)
    jinja.code_generator_class = Compiler
    # Files change under a running server only while someone is working on them.
    remembered: Any = (lambda function: function) if jinja.auto_reload else cache
    jinja.globals.update(
        url=path_to,
        static=remembered(static),
        get_messages=get_messages,
        new_key=new_key,
        macros=remembered(macros),
        macro=remembered(macro),
        qr=qr,
        story_names=story_names,
        waiting=waiting,
    )
    jinja.filters.update(day=spell, percent=percent, counted=counted, signed=signed)
    return jinja


@pass_environment
def macros(jinja: Environment, system: str, file: str) -> Any:
    """The macros of one of a system's templates. Shared pages reach a system only this way."""
    return jinja.get_template(f"{system}/{file}.html").module


@pass_environment
def macro(jinja: Environment, file: str, dotted_name: str) -> Any:
    """The macro for a fact, a step or an action, such as `faced` in sanity/facts.html."""
    package, name = dotted_name.split(".")
    return getattr(macros(jinja, package, file), name)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or f'{one}s'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


@lru_cache(maxsize=64)
def qr(text: str) -> Markup:
    """A QR code, black on white whatever the theme, since not every camera reads the reverse."""
    return Markup(segno.make(text, micro=False).svg_inline(omitsize=True, light="#fff"))
