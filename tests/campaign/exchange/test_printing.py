def test_every_example_prints_each_sheet_and_its_party(example):
    storyteller, player = example
    party = storyteller.reads("exchange:print_party")
    for character in storyteller.campaign.characters.all():
        assert character.name in storyteller.reads("exchange:print_sheet", character)
        assert (character.name in party) == (character.is_in_play and not character.is_npc)
    own = player.member.characters.earliest("pk")
    assert own.name in player.reads("exchange:print_sheet", own)
    assert player.get("exchange:print_party").status_code == 403


def test_hidden_sanity_is_not_printed(game, ada):
    game.set_options(hidden_sanity=True)
    assert "Sanity 7 Base 7" in game.storyteller.reads("exchange:print_sheet", ada)
    page = game.player.get("exchange:print_sheet", ada).content.decode()
    assert "Sanity 7" not in page
    assert "marks large" not in page


def test_notes_too_long_for_the_page_say_so(game, ada):
    game.player.edit(ada, "person.notes", "word " * 1000)
    assert "(the rest is in Brink)" in game.player.reads("exchange:print_sheet", ada)
