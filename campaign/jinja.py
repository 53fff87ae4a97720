from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment, StrictUndefined


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    jinja = Environment(**options)
    jinja.globals.update(static=static, url=lambda name, *args: reverse(name, args=args))
    return jinja
