"""What each action is called on its card and in the log, and how a request for it is worded."""

from collections.abc import Callable

from markupsafe import Markup

from campaign.words.translation import Text, label
from sanity_rules.action import Terms

Request = Callable[[Terms, str], Markup]  # given the character's name

# By action id. Each system's `prompts.py` adds its own.
TITLES: dict[str, Text] = {"characters.edit": label("A change by hand")}
REQUESTS: dict[str, Request] = {}


def title_of(action_id: str) -> Text:
    """An old line of the log can name an action that Brink no longer has."""
    return TITLES.get(action_id, action_id)


def request_for(*action_ids: str) -> Callable[[Request], Request]:
    """`@request_for(LevelUp.id)` gives the sentence that says what is asked for, and how much."""

    def register(function: Request) -> Request:
        REQUESTS.update(dict.fromkeys(action_ids, function))
        return function

    return register
