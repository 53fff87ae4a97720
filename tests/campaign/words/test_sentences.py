"""Whatever loads as a fact, a throw or a refusal has words, and all of them are translated."""

import re
from dataclasses import is_dataclass
from datetime import date
from enum import Enum
from random import Random
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from markupsafe import Markup
from pydantic import JsonValue

from campaign.presenters.results import CAPTIONS, Subject, caption, sentence
from campaign.words.refusals import Refusal, explain, refusal
from campaign.words.translation import plain
from sanity_rules.bounds import Between
from sanity_rules.dice import STEPS, RollRecord
from sanity_rules.errors import Illegal, Malformed, RuleError
from sanity_rules.procedure import FACTS
from sanity_rules.secrecy import Secret, disclose, hints_of, secrets_of

TRIES = 150
TEXT = "<ж>"  # a user's, which must stay text
# Other tests make up some of their own.
OUR_FACTS = sorted(id for id, cls in FACTS.items() if not cls.__module__.startswith("tests."))
OUR_STEPS = sorted(id for id in STEPS if not id.startswith("test."))
DICE_NOTATION = re.compile(r"d(?=\d)")


def any_of(hint, dice):
    origin, parts = get_origin(hint), get_args(hint)
    if hint is JsonValue:
        return dice.choice([None, True, False, 0, 3, TEXT])
    if origin is Annotated:
        bounds = [part for part in parts if isinstance(part, Between)]
        if bounds and parts[0] is int:
            return dice.choice([bounds[0].low, bounds[0].high])
        return any_of(parts[0], dice)
    if origin in (Union, UnionType):
        return any_of(dice.choice(parts), dice)
    if origin is Literal:
        return dice.choice(parts)
    if origin is tuple and parts[-1] is not Ellipsis:
        return tuple(any_of(part, dice) for part in parts)
    if origin in (tuple, list):
        return origin(any_of(parts[0], dice) for _ in range(dice.randrange(3)))
    if origin is dict:
        return {any_of(parts[0], dice): any_of(parts[1], dice) for _ in range(dice.randrange(3))}
    if is_dataclass(hint):
        return hint(**{name: any_of(part, dice) for name, part in hints_of(hint).items()})
    if issubclass(hint, Enum):
        return dice.choice(list(hint))
    if issubclass(hint, RuleError):
        return hint()
    return dice.choice(
        {
            NoneType: [None],
            bool: [False, True],
            int: [0, 1, 2, 5, -1],
            str: ["", TEXT],
            date: [date(1926, 3, 3), date(26, 12, 31)],
        }[hint]
    )


def examples(cls):
    dice, found = Random(1926), []
    for _ in range(TRIES):
        try:
            found.append(any_of(cls, dice))
        except RuleError:
            continue  # Its own checks refuse these values, so no file can bring them.
    assert found
    return found


def assert_translated(words):
    assert isinstance(words, Markup)
    assert TEXT not in words
    assert "None" not in words
    assert not re.search("[A-Za-z]", DICE_NOTATION.sub("", plain(words))), words


def kinds_of(cls):
    for kind in cls.__subclasses__():
        yield kind
        yield from kinds_of(kind)


@pytest.mark.parametrize("fact_id", OUR_FACTS)
def test_every_fact_has_a_sentence_for_every_viewer(pseudo_language, fact_id):
    for n, fact in enumerate(examples(FACTS[fact_id])):
        reader = SimpleNamespace(is_storyteller=n % 2, url=lambda *route: "/", home="/")
        who = Subject(TEXT, reader, field=lambda path: TEXT, roll=lambda traits: TEXT)
        for withheld in (Secret.NONE, Secret.MIND, Secret.HORROR, ~Secret.NONE):
            assert_translated(sentence(disclose(fact, withheld), who))


@pytest.mark.parametrize("fact_id", OUR_FACTS)
def test_a_facts_secret_fields_are_typed_as_optional(fact_id):
    """So that mypy holds its sentence to the viewer from whom they are withheld."""
    cls = FACTS[fact_id]
    kinds = {name: get_args(hints_of(cls)[name])[0] for name, s in secrets_of(cls).items() if s}
    assert [name for name, kind in kinds.items() if NoneType not in get_args(kind)] == []


@pytest.mark.parametrize("step_id", OUR_STEPS)
def test_every_step_has_a_caption_before_and_after_its_dice_fall(pseudo_language, step_id):
    step = STEPS[step_id]
    assert step_id in CAPTIONS
    for working in (None, *examples(step.working)):
        assert_translated(caption(RollRecord(step, 2, 6, working)))
        assert_translated(caption(RollRecord(step, 1, 6, working, (3,), ("plain",))))


@pytest.mark.parametrize(
    "kind",
    [
        kind
        for kind in kinds_of(RuleError)
        if not (issubclass(kind, Refusal) or kind.__subclasses__())
    ],
    ids=lambda kind: f"{kind.__module__.split('.')[1]}.{kind.__name__}",
)
def test_every_refusal_of_the_rules_has_a_sentence(pseudo_language, kind):
    assert issubclass(kind, Illegal | Malformed)
    for error in examples(kind):
        assert_translated(refusal(error))
        assert "&lt;" not in explain(error)
