import pytest

from tests.campaign.stateful.forms import Page


def end_story(game, ending):
    """Send the Table's own form as it stands, with one ending picked."""
    page = Page(game.storyteller.get("play:table").text)
    button = next(each for each in page.buttons if each.route == "play:end_story")
    fields = {each.attrs["name"]: each.attrs.get("value", "") for each in button.controls}
    return game.storyteller.post("play:end_story", **fields | {"ending": ending})


@pytest.mark.parametrize(
    ("ending", "dice", "told"),
    [
        ("success", [3], "Story 1 ends. It was a success."),
        ("triumph", [8], "Story 1 ends. The chronicle ends with it, in triumph."),
        ("failure", [], "Story 1 ends. It was a failure."),
        ("", [], "Story 1 ends."),
    ],
)
def test_the_award_follows_the_ending(game, ada, ending, dice, told):
    game.storyteller.edit(ada, "mind.current", 3)
    end_story(game, ending)
    gains = ada.prompts.filter(action="sanity.gain_roll")
    assert [prompt.inputs["dice"] for prompt in gains] == dice
    assert told in game.player.reads("play:table")


def test_a_failure_leads_to_the_call_form(game, ada):
    form = game.storyteller.client.get(end_story(game, "failure")["HX-Redirect"])
    assert 'value="The failure of story 1"' in form.text
