from campaign.words.refusals import explain
from sanity_rules.odds.refusals import TooManyPaths, TooManyStates


def test_too_many_states_are_refused_with_the_remedy():
    assert explain(TooManyStates(steps_followed=9, limit=50_000, recurring=5)).startswith(
        "The odds cannot be followed past step 9. With 5 horrors met and still to recur, a "
        "character could be in more than 50,000 states. Bring each horror's encounters closer"
    )


def test_too_many_paths_are_refused_with_the_remedy():
    assert explain(TooManyPaths(steps_followed=2, limit=150_000)) == (
        "The odds cannot be followed past step 2. This story has more than 150,000 turns of the "
        "dice to follow for one character. Split it into shorter stories."
    )
