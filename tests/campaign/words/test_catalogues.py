"""Every language has every message, and none that would break a page."""

import os
import re
from collections import Counter
from functools import cache, partial
from gettext import GNUTranslations, c2py

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils import translation

from campaign.words.catalogues import LOCALE_DIR, compile_changed, sources

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%%|%\(\w+\)[\d.]*[sdf]|\{\w*\}")

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def catalogue(language):
    locale = translation.to_locale(language)
    with (LOCALE_DIR / locale / "LC_MESSAGES" / "django.po").open("rb") as file:
        return read_po(file, locale=locale, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def translated(language):
    return [message for message in catalogue(language) if message.id and all(forms(message.string))]


def shape(text):
    """What a translation must keep: its placeholders, its tags, and any bare percent sign."""
    rest = PLACEHOLDER.sub("", text)
    return set(PLACEHOLDER.findall(text)), Counter(re.findall(r"<[^>]*>", text)), "%" in rest


def faults_in(english, words, *, num_plurals=2, one_is_also_zero):
    if len(words) != (num_plurals if len(english) > 1 else 1):
        return ["has the wrong number of forms"]
    # A singular may show its number although the English does not.
    allowed = [[shape(english[0]), shape(english[-1])], *[[shape(english[-1])]] * (len(words) - 1)]
    faults = {
        "changes a placeholder, a tag or a percent sign": any(
            shape(form) not in shapes for form, shapes in zip(words, allowed, strict=True)
        ),
        "would break out of an attribute": any(
            '"' in re.sub("<[^>]*>", "", form) for form in words
        ),
        "says one for none": one_is_also_zero
        and "%(num)s" in words[-1]
        and "%(num)s" not in words[0],
    }
    return [fault for fault, is_found in faults.items() if is_found]


def test_each_catalogue_is_offered():
    found = {translation.to_language(source.parts[-3]) for source in sources()}
    assert found == set(LANGUAGES)


@each_language
def test_no_translation_is_missing_or_left_over(language, messages):
    """`scripts/messages` adds and removes them."""
    wanted = {(message.context, forms(message.id)) for message in messages}
    listed = {(message.context, forms(message.id)) for message in catalogue(language) if message.id}
    done = {(each.context, forms(each.id)) for each in translated(language) if not each.fuzzy}
    assert wanted - done == set()
    assert listed - wanted == set()
    assert not catalogue(language).obsolete


@each_language
def test_numbers_share_a_plural_form_as_the_language_has_it(language):
    form_for, category_of = (
        c2py(catalogue(language).plural_expr),
        catalogue(language).locale.plural_form,
    )
    pairs = {(form_for(number), category_of(number)) for number in range(1, 200)}
    assert len(pairs) == len(dict(pairs)) == len({category for _form, category in pairs})


@each_language
def test_no_translation_is_broken(language):
    form_for = c2py(catalogue(language).plural_expr)
    rules = {
        "num_plurals": catalogue(language).num_plurals,
        "one_is_also_zero": form_for(0) == form_for(1),
    }
    faults = {
        message.id: faults_in(forms(message.id), forms(message.string), **rules)
        for message in translated(language)
    }
    assert {english: found for english, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("english", "words"),
    [
        (["%(name)s fails."], ["%(nom)s échoue."]),
        (["%(name)s fails."], ["%(name) échoue."]),
        (["%(name)s fails."], ["%(name)s échoue à 100 %."]),
        (["<b>Lost</b>"], ["<b>Fin<b>"]),
        (["Lost"], ['"Fin"']),
        (["A die", "%(num)s dice"], ["%(num)s dés"]),
        (["A die", "%(num)s dice"], ["Un dé", "%(num)s dés"]),
    ],
)
def test_each_kind_of_break_is_caught(english, words):
    assert faults_in(english, words, one_is_also_zero=True)


@each_language
def test_the_running_server_has_each_translation_rather_than_a_stale_one_or_djangos(language):
    form_for = c2py(catalogue(language).plural_expr)
    with translation.override(language):
        for message in translated(language):
            context, english = message.context, forms(message.id)
            if message.pluralizable:
                say = partial(translation.npgettext, context) if context else translation.ngettext
                for number in (0, 1, 2):
                    assert say(*english, number) == message.string[form_for(number)]
            elif context:
                assert translation.pgettext(context, message.id) == message.string
            else:
                assert translation.gettext(message.id) == message.string


def test_a_catalogue_is_compiled_again_whenever_it_changes(tmp_path):
    source = tmp_path / "de" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    # The second is older, as a file that is copied from a backup can be.
    for word, time in (("Wurf", 2000), ("Probe", 1000)):
        source.write_text(f'msgid "Roll"\nmsgstr "{word}"\n')
        os.utime(source, (time, time))
        compile_changed(tmp_path)
        with source.with_suffix(".mo").open("rb") as file:
            assert GNUTranslations(file).gettext("Roll") == word
