import pytest

from tests.game import mortal, text_of


@pytest.fixture
def draft(game):
    return game.character("Cora", player=game.player, approved=False)


def test_a_player_fills_in_a_draft_and_approval_fixes_base(game, draft):
    game.player.edit(draft, "person.virtues.Courage", 4)
    assert "permanent Willpower, which is now 4" in game.player.reads("characters:sheet", draft)
    game.player.refusal("characters:approve", draft)
    game.storyteller.post("characters:approve", draft)
    game.storyteller.edit(draft, "person.willpower", 8)
    mind = game.sheet(draft).mind
    assert (mind.base, mind.current) == (4, 4)


@pytest.mark.parametrize("field", ["mind.current", "mind.base", "mind.schedule"])
def test_a_draft_has_no_sanity_for_its_player_to_set(game, draft, field):
    assert "Only a Storyteller" in game.player.refusal("play:edit", draft, field=field, value=3)


@pytest.mark.parametrize(
    ("field", "allowed"),
    [
        *[
            (f"person.{name}", True)
            for name in ("notes", "gear", "wounds.lethal", "willpower_spent")
        ],
        *[
            (f"person.{name}", False)
            for name in ("willpower", "attributes.Wits", "experience", "kind")
        ],
        ("mind.current", False),
    ],
)
def test_what_a_player_sets_after_approval(game, ada, field, allowed):
    response = game.player.send("play:edit", ada, field=field, value=2)
    assert response.status_code == (200 if allowed else 403)


def test_an_edit_cannot_pass_as_an_action(game, ada):
    game.player.refusal("play:act", ada, action="characters.edit", field="mind.current", value=1)
    assert game.sheet(ada).mind.current == 7


def test_an_edit_from_an_old_page_leaves_a_loss_alone(game, ada):
    game.storyteller.edit(ada, "mind.current", 2)
    reply = game.player.edit(
        ada, "person.notes", "Cold", page=game.player.url("characters:sheet", ada)
    )
    assert "Sanity 2" in text_of(reply)


def test_the_reason_for_an_override_is_private(game, ada):
    game.storyteller.edit(ada, "mind.current", 2, reason="She read the letter")
    assert "She read the letter" in game.storyteller.reads("characters:log")
    seen = game.player.reads("characters:log")
    assert "Ada's Sanity is set to 2, from 7." in seen
    assert "letter" not in seen


def test_the_ceiling_takes_dots_and_gives_none_back(game, ada):
    game.storyteller.edit(ada, "person.abilities.Mythos Lore", 5)
    game.storyteller.edit(ada, "person.abilities.Mythos Lore", 0)
    mind = game.sheet(ada).mind
    assert (mind.base, mind.current, mind.crossed) == (7, 5, 5)
    assert "ceiling, which is 5" in game.storyteller.refusal(
        "play:edit", ada, field="mind.current", value=6
    )


def test_a_trait_of_the_groups_own_may_have_dots_in_its_name(game, draft):
    game.player.act(draft, "storyteller.add_trait", name="St. Jude's", background="true")
    game.player.edit(draft, "person.backgrounds.St. Jude's", 2)
    assert game.sheet(draft).person.backgrounds == {"St. Jude's": 2}
    assert "already" in game.player.refusal(
        "play:act", draft, action="storyteller.add_trait", name="OCCULT"
    )


@pytest.mark.parametrize(
    ("field", "value", "refusal"),
    [
        ("person.attributes.Wits", 6, "Wits must be at most 5."),
        (
            "person.attributes.Luck",
            1,
            "A sheet has exactly the nine Attributes and the three Virtues.",
        ),
        ("person.experience", "lots", "Experience must be a whole number."),
        ("person.notes", "x" * 50_001, "Notes can be 50,000 characters at most."),
        ("person.wounds", 1, "“person.wounds” is a group of fields, not one."),
        ("mind.derangements.4.name", "Dread", "That is no longer there to change."),
    ],
    ids=range(6),
)
def test_a_bad_value_is_refused_with_its_cause(game, ada, field, value, refusal):
    assert game.storyteller.refusal("play:edit", ada, field=field, value=value) == refusal


def test_handing_over_retiring_and_non_player_characters(game):
    spy = game.character("The Spy", mortal(), is_npc=True)
    assert "Spy" not in game.player.reads("characters:roster")
    game.storyteller.post("characters:hand_over", spy, player=game.player.member.pk)
    assert game.player.get("characters:mine").url == game.player.url("characters:sheet", spy)
    game.storyteller.post("characters:retire", spy)
    assert "its story is over" in game.player.reads("characters:sheet", spy)
    game.player.refusal("play:edit", spy, field="person.notes", value="Back")


def test_only_a_draft_can_be_deleted(game, ada, draft):
    assert "Retire them" in game.storyteller.refusal("characters:delete", ada)
    game.player.post("characters:delete", draft)
    assert list(game.campaign.characters.all()) == [ada]


def test_an_edit_that_rolls_dice_is_shown_and_filed_as_that_roll(game, ada):
    game.storyteller.edit(ada, "mind.current", 3)
    assert game.last_entry(ada).topic == "sheet"
    game.dice.load([9, 9, 2])
    game.storyteller.edit(ada, "person.abilities.Law", 4)
    entry = f'id="entry-{game.last_entry(ada).pk}"'.encode()
    assert game.sheet(ada).mind.current == 4
    assert entry in game.player.get("characters:sheet", ada).content
    assert entry in game.player.get("characters:log", topic="gain").content


def test_a_stepper_counts_from_the_sheet_and_a_retry_counts_once(game, ada):
    for key, by in (("a", 1), ("b", 1), ("b", 1), ("c", 1), ("d", -1)):
        game.player.post("play:edit", ada, field="person.wounds.lethal", by=by, key=key)
    assert game.sheet(ada).person.wounds.lethal == 2


@pytest.mark.parametrize(
    ("field", "by", "refusal"),
    [
        ("person.wounds.lethal", -1, "must be at least 0"),
        ("person.wounds.lethal", "lots", "only by one"),
        ("person.notes", 1, "Only a number"),
    ],
)
def test_a_bad_step_is_refused(game, ada, field, by, refusal):
    assert refusal in game.player.refusal("play:edit", ada, field=field, by=by)


@pytest.mark.parametrize(
    ("was", "value", "status"),
    [
        (["A lamp"], "A rope", 409),
        (["A lamp", "x" * 50_001], "A rope", 409),
        (["A lamp\r\nA key "], "A rope", 200),
        (["A lamp", "A lamp\nA key"], "A rope", 200),
        (["A lamp"], "A lamp\nA key", 200),
    ],
    ids=["unseen", "unseen after a refusal", "seen", "sent earlier", "the same"],
)
def test_text_replaces_only_what_its_writer_saw(game, ada, was, value, status):
    game.storyteller.edit(ada, "person.gear", "A lamp\nA key")
    reply = game.player.send("play:edit", ada, field="person.gear", value=value, was=was)
    assert reply.status_code == status
    assert game.sheet(ada).person.gear == (value if status == 200 else "A lamp\nA key")


def test_names_clash_like_any_other_text(game, ada):
    rename = {"field": "name", "value": "Eve", "was": "Something older"}
    assert game.storyteller.send("characters:mark", ada, **rename).status_code == 409
    assert game.storyteller.send("campaigns:set_option", **rename).status_code == 409
