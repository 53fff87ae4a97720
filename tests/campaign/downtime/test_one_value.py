"""In every system, the months that the page lists, their odds and what resolves are the same."""

import re
from collections import Counter
from functools import partial
from html import unescape
from random import Random

import pytest

from campaign.campaigns import stored
from campaign.downtime.projection import show_downtime
from sanity_rules import registry
from sanity_rules.odds.walk import branches
from tests.campaign.downtime.parties import fields_for, gather


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", markup)).split())


def listed(page):
    """By month, the plan's line and its tome."""
    found = {}
    [plans] = re.findall(r'<ol class="legs">(.*?)</ol>', page, re.DOTALL)
    for item in re.findall(r"<li>(.*?)</li>", plans, re.DOTALL):
        first, last = re.search(r"Months? (\d+)(?: to (\d+))?", item).groups()
        line = words(re.search(r'<p class="name">(.*?)</p>', item, re.DOTALL)[1])
        tome = re.search(r"Reads (.*?)\.", item)
        found |= dict.fromkeys(range(int(first), int(last or first) + 1), (line, tome and tome[1]))
    return found


def walked(system, options, sheet, months):
    """The chance of each sheet after each month, by every path and with no short cut."""
    chances = {sheet: 1.0}
    for month in months:
        for _, step in system.steps_of(month, options):
            reached = Counter()
            for before, chance in chances.items():
                ends = [(before, 1)] if system.is_lost(before) else branches(partial(step, before))
                for after, share in ends:
                    reached[after] += chance * share
            chances = reached
        yield chances


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("key", registry.KEYS)
def test_what_is_listed_is_what_resolves_at_the_odds_shown(db, monkeypatch, key, seed):
    pick = Random(f"{key}{seed}").choice
    game, downtime, (patient, carer, retired) = gather(monkeypatch, key, pick, "ABC")
    st, system = game.storyteller, game.campaign.system
    downtime.open(*pick([(4, "months"), (14, "weeks"), (100, "days")]))
    offers = [""]
    if system.recovery.has_study:
        tome = game.horror("The Codex", kind="tome", factor="0/2", lore=1, revealed=True)
        offers.append(downtime.offer(tome))
    for month in {1, pick([2, 3]), pick([3, 4])}:
        others = {"carer": pick(["", carer.pk, carer.pk, retired.pk]), "tome": pick(offers)}
        downtime.plan(game.player, patient, month, **fields_for(key, pick), **others)
    downtime.plan(game.player, carer, **fields_for(key, pick))
    st.post("characters:retire", retired)
    game.campaign.characters.filter(pk=carer.pk).update(player=game.other.member)

    before, schedule = game.sheet(patient), downtime.schedule
    odds = show_downtime(schedule, schedule.characters[patient.pk], 1).odds
    page = st.get("downtime:current", character=patient.pk).content.decode()
    card = re.search(rf'id="part-{patient.pk}".*?</section>', page, re.DOTALL)[0]
    assert listed(game.player.get("downtime:current").content.decode()) == listed(card)

    while downtime.schedule.coming:
        downtime.resolve(**pick([{}, {"all": "true"}]))
        for character in (patient, carer):
            if any(row.held for row in downtime.schedule.due(character)):
                downtime.answer(st, character, word="spare")
    done = downtime.schedule.done[patient.pk]
    months = [stored.load(system.recovery, row.inputs) for row in done]
    plan_line = schedule.seat.presenter.plan
    assert listed(card) == {
        row.month.number: (
            words(plan_line(month.plan, row.carer.name if month.carer else "")),
            row.entry.entity and row.entry.entity.name,
        )
        for row, month in zip(done, months, strict=True)
    }

    walk = walked(system, game.campaign.options, before, months)
    for row, month, chances in zip(odds.planned, months, walk, strict=True):
        table, gauge = schedule.table_at(month.span), Counter()
        for sheet, chance in chances.items():
            gauge[system.gauge(sheet, table).value] += chance
        lost = sum(chance for sheet, chance in chances.items() if system.is_lost(sheet))
        assert row.odds.gauge == pytest.approx(dict(gauge))
        assert row.odds.lost == pytest.approx(lost)
        for key, worked_off in row.odds.worked_off.items():
            ends = (p for sheet, p in chances.items() if sheet.mind.derangements[key].worked_off)
            assert worked_off == pytest.approx(sum(ends))
        assert f"<td>{row.average}</td>" in card
    if not patient.entries.filter(topic="prompt").exists():  # or else they were spared
        assert game.sheet(patient) in chances
