from tests.game import mortal


def test_every_example_prints_each_sheet_and_its_party(example):
    storyteller, player = example
    party = storyteller.reads("exchange:print_party")
    for character in storyteller.campaign.characters.all():
        assert character.name in storyteller.reads("exchange:print_sheet", character)
        assert (character.name in party) == (character.is_in_play and not character.is_npc)
    own = player.member.characters.earliest("pk")
    assert own.name in player.reads("exchange:print_sheet", own)
    assert player.get("exchange:print_party").status_code == 403


def test_a_storyteller_prints_the_players_copy_unless_they_ask_for_their_own(game, ada):
    game.set_options(hidden_sanity=True)
    own = {"copy": "storyteller"}
    assert "Sanity 7 Base 7" in game.storyteller.reads("exchange:print_sheet", ada, **own)
    for visitor, query in ((game.storyteller, {}), (game.player, {}), (game.player, own)):
        page = visitor.get("exchange:print_sheet", ada, **query).text
        assert "Sanity 7" not in page
        assert "marks large" not in page


def test_a_sheet_with_no_player_yet_has_a_players_copy_and_a_villains_has_none(game):
    game.set_options(hidden_sanity=True)
    spare = game.character("Spare", mortal(willpower=7, concept="Diver"))
    page = game.storyteller.reads("exchange:print_sheet", spare)
    assert ("Diver" in page, "Sanity 7" in page) == (True, False)
    villain = game.character("Villain", mortal(willpower=7), is_npc=True)
    assert "Sanity 7" in game.storyteller.reads("exchange:print_sheet", villain)


def test_long_notes_are_printed_whole_with_their_line_breaks(game, ada):
    notes = "\n".join(f"Line {number}: {'word ' * 20}end" for number in range(100))
    game.player.edit(ada, "person.notes", notes)
    assert notes in game.player.get("exchange:print_sheet", ada).text
