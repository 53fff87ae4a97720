from enum import StrEnum

import jinja2
import pytest
from django.utils.safestring import mark_safe
from markupsafe import Markup

from campaign.jinja import environment

SOURCE = """
{%- macro framed(text, class="") -%}
<p class="{{ class }}">{{ text }}{{ caller(text) }}</p>{% endmacro %}
{%- for each in [value] %}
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
    assert environment(autoescape=True).from_string(SOURCE).render(value=value) == stock


@pytest.mark.parametrize("source", ["{{ missing }}", "{{ missing() }}"])
def test_a_misspelt_name_is_still_an_error(source):
    with pytest.raises(jinja2.UndefinedError):
        environment(autoescape=True).from_string(source).render()
