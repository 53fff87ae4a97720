import pytest
from markupsafe import Markup

from campaign.casebook import markdown
from campaign.casebook.references import Reference


def html(text):
    return str(markdown.to_html(text, lambda link: Markup("<ref>%s</ref>") % link.target)).strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[[Mill]]", Reference("Mill")),
        ("[[ Places/Mill # Cellar | below ]]", Reference("Places/Mill", "Cellar", "below")),
        ("[[#Cellar]]", Reference("", "Cellar")),
        ("![[map.png|300]]", Reference("map.png", "", "300", is_embed=True)),
        ("| a |\n|---|\n| [[Mill\\|here]] |", Reference("Mill", "", "here")),
        ("[the *mill*](Old%20Mill.md#Cellar)", Reference("Old Mill.md", "Cellar", "the mill")),
        ("![A map](maps/map.png)", Reference("maps/map.png", "", "A map", is_embed=True)),
        ("> [!note] See [[Mill]]", Reference("Mill")),
        ("==[[Mill]]==", Reference("Mill")),
    ],
)
def test_each_way_of_linking(text, expected):
    assert markdown.references(text) == [expected]


@pytest.mark.parametrize("text", ["`[[a]]`", "```\n[[a]]\n```", "%%\n\n[[a]]\n\n%%", "\\[[a]]"])
def test_code_and_comments_hold_no_links(text):
    assert markdown.references(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("[a](obsidian://open)", "<p>a</p>"),
        ("![a](//pictures.example/a.png)", "<p>a</p>"),
        ("![a](data:image/png;base64,AAAA)", "<p>a</p>"),
        ("a\nb", "<p>a<br>\nb</p>"),
        ("# Café *noir*", '<h2 id="h-cafe-noir">Café <em>noir</em></h2>'),
        ("a ==b== %%c%% ^d1", "<p>a <mark>b</mark></p>"),
        ("`%%` a %% b", "<p><code>%%</code> a</p>"),
        ("### a\n# b", '<h2 id="h-a">a</h2>\n<h2 id="h-b">b</h2>'),
        ("- [x] done", "<ul>\n<li>☑ done</li>\n</ul>"),
    ],
)
def test_what_is_drawn(text, expected):
    assert html(text) == expected


def test_a_picture_from_another_host_is_only_a_link():
    drawn = html("![A map](https://pictures.example/a.png)")
    assert "<img" not in drawn
    assert drawn.startswith('<p><a href="https://pictures.example/a.png" rel="noopener noreferrer')


def test_callouts_fold_and_nest():
    drawn = html("> [!Warning]- Mind\n> the step\n> > [!tip]\n\nAfter").replace("\n", "")
    assert drawn == (
        '<details class="callout" data-callout="warning">'
        '<summary class="callout-title">Mind</summary><p>the step</p>'
        '<div class="callout" data-callout="tip"><p class="callout-title">Tip</p></div>'
        "</details><p>After</p>"
    )
