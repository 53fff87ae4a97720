from enum import StrEnum

import jinja2
import pytest
from django.utils.safestring import mark_safe
from markupsafe import Markup

from campaign.jinja import environment

SOURCE = """
{%- macro framed(text, class="") -%}
<p class="{{ class }}">{{ text }}{{ caller(text) }}</p>{% endmacro %}
{%- macro pair(one, other="<") %}<b>{{ one }}</b>{{ other }}{% endmacro %}
{%- macro rest() %}{{ varargs|join }}{{ kwargs|length }}{% endmacro %}
{%- for each in [value] %}
{{- pair(each) }}{{ pair(each, each) ~ each }}{{ pair(other=each, one=1) }}
{{- rest(each) }}{{ rest() }}
{%- call(text) framed(each, class=each) %}{{ text ~ "<" }}{{ text if false }}{% endcall %}
{%- set kept %}{{ each }}{% endset %}{{ kept }}{{ "{}".format(*[each]) }}{{ loop.cycle(each) }}
{%- endfor %}"""


class Odd(StrEnum):
    TAG = "<i>"


@pytest.mark.parametrize(
    "value",
    [
        *("", "plain", "<script>", "a\n>", Markup("<b>"), mark_safe("<b>"), Odd.TAG),
        *(7, True, None, 0.5, ["<"], "".join(map(chr, range(0x250)))),
        *"&<>'\"",
    ],
)
def test_the_html_is_that_of_jinjas_own_compiler(value):
    stock = jinja2.Environment(autoescape=True).from_string(SOURCE).render(value=value)
    assert environment().from_string(SOURCE).render(value=value) == stock


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("{{ missing }}", jinja2.UndefinedError),
        ("{{ missing() }}", jinja2.UndefinedError),
        ("{% macro one(a) %}{{ a }}{% endmacro %}{{ one() }}", jinja2.UndefinedError),
        ("{% macro one(a) %}{{ a }}{% endmacro %}{{ one(1, 2) }}", TypeError),
    ],
)
def test_a_misspelt_name_or_call_is_still_an_error(source, error):
    with pytest.raises(error):
        environment().from_string(source).render()
