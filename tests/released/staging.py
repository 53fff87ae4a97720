"""Leaving a campaign in the middle of everything, for `resuming` to pick up."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from tests.released import format_2
from tests.released.browser import Browser
from tests.released.random_play import RandomPlay, filled
from tests.released.resuming import HALF_TYPED, HELD, UNDONE, VETERAN

TURNS, MAX_TRIES, MAX_DICE = 150, 300, 30
# Where a dozen horrors are too few to end a character, these edits shorten the way.
NEAR_THE_END = {
    "virtue": {"mind.temporary": 1, "mind.permanent": 1},
    "warhawks": {"points": 3},
}
# A check in this system has a second throw only when it takes the last Temporary point.
NEAR_A_SECOND_THROW = {"virtue": {"mind.temporary": 1}}


def stage(browser, model, trait, random):
    """Play on with copies of the character `model`, and return the script for `resume`."""
    campaign, play = browser.campaign, RandomPlay(browser, random)
    file = browser.download(f"characters/{model.pk}/export/")

    def copy(name):
        upload = SimpleUploadedFile("character.json", file)
        browser.post("characters/import/send/", file=upload, name=name, player=model.player_id)
        return campaign.characters.get(name=name)

    play.settle_prompts()
    browser.submit(browser.forms("downtime/", "/end/")[0])
    veteran = copy(VETERAN)
    unharmed = browser.sheet(VETERAN)
    roll = telling_roll(play, veteran)
    play.play([veteran, copy("Second Sayer"), copy("Third Thorne")], TURNS)
    if browser.sheet(VETERAN) == unharmed:  # Undoing the first roll would then show nothing.
        telling_roll(play, veteran)

    browser.undo(telling_roll(play, copy(UNDONE)))
    undo = campaign.entries.latest("pk")
    begin_downtime(play)
    format_2.leave_a_called_roll(browser, trait, [copy(format_2.ANSWERED), copy(format_2.CALLED)])
    format_2.leave_a_fight(browser)
    hold_a_result(play, copy(HELD))
    faces = half_type_a_roll(play, copy(HALF_TYPED))
    for _ in range(2):
        play.call_horror(model)
    order = list(campaign.entries.order_by("pk"))
    places = {"roll": order.index(roll), "undo": order.index(undo)}
    return {"format": 2, **places, "faces to type": faces}


def first_to_work(attempt):
    """Repeat an attempt until it returns something, and keep the changes of that one alone."""
    for _ in range(MAX_TRIES):
        with transaction.atomic():
            if result := attempt():
                return result
            transaction.set_rollback(True)
    raise AssertionError(f"{attempt.__qualname__} never worked.")


def telling_roll(play, character):
    """The entry of a meeting with a horror that changed the sheet."""
    before = play.browser.sheet(character.name)

    def attempt():
        play.call_horror(character, now="true")
        if not character.prompts.exists() and play.browser.sheet(character.name) != before:
            return character.entries.latest("pk")
        return None

    return first_to_work(attempt)


def begin_downtime(play):
    """Three months, with a plan for everyone and the first month resolved."""
    browser, campaign = play.browser, play.campaign
    campaign.refresh_from_db()
    browser.post("downtime/open/", start=campaign.today.isoformat(), length=3, unit="months")
    for character in campaign.characters.order_by("pk"):
        planners = browser.forms(f"downtime/?character={character.pk}", f"/{character.pk}/plan/")
        for _ in range(3):
            play.try_one_of(planners)

    def attempt():
        browser.submit(browser.forms("downtime/", "/resolve/")[0])
        return not browser.forms("downtime/", "/answer/")

    first_to_work(attempt)


def set_fields(play, character, by_system):
    for field, value in by_system.get(play.campaign.system_key, {}).items():
        play.browser.post(f"characters/{character.pk}/edit/", field=field, value=value)


def hold_a_result(play, character):
    """Meet horrors until one would end the character."""
    set_fields(play, character, NEAR_THE_END)

    def attempt():
        for _ in range(12):
            play.call_horror(character, now="true")
            if character.prompts.exists():
                break
        return "spare" in play.browser.prompt_forms(character.name)

    first_to_work(attempt)


def half_type_a_roll(play, character):
    """Type the first throw of a roll that has several, and return faces for the rest."""
    set_fields(play, character, NEAR_A_SECOND_THROW)
    browser, player = play.browser, Browser(play.campaign, character.player.user)
    actions = browser.forms(f"characters/{character.pk}/", "/act/")

    def type_a_throw(typist=browser):
        form = typist.prompt_forms(character.name).get("answer")
        if not (form and form.has("faces")):
            return None
        faces = [str(play.random.randint(1, 4)) for _ in range(MAX_DICE)]
        # The page says how many dice it wants only in words, and refuses any other number.
        for count in range(1, MAX_DICE):
            typed = " ".join(faces[:count])
            if typist.send(form.address, form.hidden | {"faces": typed}).status_code == 200:
                return typed
        return None

    def attempt():
        if play.random.random() < 0.5:
            play.call_horror(character, real_dice="true")
        else:
            action = filled(play.random.choice(actions), play.random)
            browser.send("call/send/", action | {"forced": character.pk, "real_dice": "true"})
        if not type_a_throw(play.random.choice([browser, player])):
            return None
        with transaction.atomic():
            rest = list(iter(type_a_throw, None))
            is_finished = not character.prompts.exists()
            transaction.set_rollback(True)
        return is_finished and rest

    return first_to_work(attempt)
