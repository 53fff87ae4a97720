"""Several people playing one party at once, over HTTP."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPException
from itertools import count
from random import Random
from threading import Event

from tests.devices import Phone

MAX_TAPS = 20_000  # for each hand, so that a run ends even if nothing stops it


def sanity_roll(party, character):
    fields = {"action": "sanity.sanity_roll", "entity": party["horror"]}
    return f"{party['home']}characters/{character}/act/", fields


def restoring(party, character):
    return f"{party['home']}characters/{character}/edit/", {"field": "mind.current", "value": 3}


def award(party):
    fields = {"action": "storyteller.award_experience", "characters": party["characters"]}
    return f"{party['home']}call/send/", fields


def undo(phone, path):
    """Undo an entry, and agree to undo whatever has come to depend on it."""
    reply = phone.post(path)
    if listing := reply.headers["HX-Redirect"]:
        agreed = re.search(r'name="agreed" value="([^"]+)"', phone.get(listing).text)
        reply = phone.post(path, agreed=agreed[1] if agreed else "")
    return reply


def prompts_on(page):
    return re.findall(r'hx-post="([^"]+/answer/)">\s*<input[^>]+"stage" value="([^"]+)"', page)


class Hand:
    """Sends its taps in rotation. Each carries its key as its reason, and so shows in the ledger.

    A tap that gets no answer is sent again, with the same key, when the hand next plays.
    """

    def __init__(self, name, party, taps, entries_each=1):
        self.name, self.party, self.taps, self.entries_each = name, party, taps, entries_each
        self.acknowledged = []

    @property
    def key(self):
        return f"{self.name}-{len(self.acknowledged)}"

    def tap(self, phone):
        path, fields = self.taps[len(self.acknowledged) % len(self.taps)]
        reply = phone.post(path, self.key, reason=self.key, **fields)
        assert reply.status == 200, reply.text
        self.acknowledged.append(self.key)

    def phone(self, url):
        return closing(Phone(url, self.party["storyteller"], self.party["home"]))

    def play(self, url, stop):
        """Return whether the server went away with a tap unanswered."""
        with self.phone(url) as phone:
            try:
                while not stop.is_set() and len(self.acknowledged) < MAX_TAPS:
                    self.tap(phone)
            except (ConnectionError, HTTPException):
                return True
        return False


def hands_of(party):
    """One hand for each character, whose every tap changes the sheet, and one for all six."""
    own = [
        Hand(f"own{each}", party, [sanity_roll(party, each), restoring(party, each)])
        for each in party["characters"]
    ]
    return [*own, Hand("all", party, [award(party)], entries_each=len(own))]


def owed(hands):
    """How many entries each acknowledged tap must have."""
    return {key: hand.entries_each for hand in hands for key in list(hand.acknowledged)}


@contextmanager
def playing(hands, url):
    stop = Event()
    with ThreadPoolExecutor(len(hands)) as threads:
        plays = [threads.submit(hand.play, url, stop) for hand in hands]
        try:
            yield plays
        finally:
            stop.set()
    for play in plays:
        play.result()


class Meddler:
    """A Storyteller and the players, doing anything at all from pages that are already stale."""

    # With fewer answers and restorings the queues fill, and most of the rest is merely refused.
    KINDS = (
        *("roll", "sanity", "answer", "call", "answer", "restore"),
        *("award", "answer", "edit", "undo", "restore", "clock"),
    )

    def __init__(self, url, party, seed):
        self.party, self.home, self.random = party, party["home"], Random(seed)
        self.storyteller = Phone(url, party["storyteller"], self.home)
        self.players = [Phone(url, session, self.home) for session in party["players"]]
        self.first = seed

    def play(self, actions):
        """Count the replies by kind and status."""
        replies = Counter()
        for turn in count(self.first):
            if replies.total() == actions:
                break
            kind = self.KINDS[turn % len(self.KINDS)]
            player, character = self.random.choice(
                list(zip(self.players, self.party["characters"], strict=True))
            )
            if reply := getattr(self, kind)(player, character):
                replies[kind, reply.status] += 1
        for phone in (self.storyteller, *self.players):
            phone.close()
        return replies

    def _post(self, tap):
        path, fields = tap
        return self.storyteller.post(path, **fields)

    def _table(self):
        reply = self.storyteller.get(self.home)
        assert reply.status == 200
        return reply.text

    def roll(self, player, character):
        fields = {"action": "sanity.ordinary_roll", "attribute": "Wits", "extra": 5}
        spends = self.random.random() < 0.2
        return player.post(f"{self.home}characters/{character}/act/", willpower=spends, **fields)

    def sanity(self, player, character):
        return self._post(sanity_roll(self.party, character))

    def call(self, player, character):
        _, fields = sanity_roll(self.party, character)
        return self._post((f"{self.home}call/send/", {**fields, "characters": character}))

    def answer(self, player, character):
        table = self._table()
        held = re.findall(r'"([^"]+/rule/)">[^/]*"spare"[^/]*?"stage" value="([^"]+)"', table)
        if not (waiting := held + prompts_on(table)):
            return None
        path, stage = self.random.choice(waiting)
        return self.storyteller.post(path, stage=stage, word="spare")

    def restore(self, player, character):
        return self._post(restoring(self.party, character))

    def edit(self, player, character):
        path, _ = restoring(self.party, character)
        return player.post(path, field="person.gear", value=f"{self.random.random()} of a candle")

    def award(self, player, character):
        return self._post(award(self.party))

    def undo(self, player, character):
        paths = re.findall(r'hx-post="([^"]+/undo/)"', self._table())
        return undo(self.storyteller, self.random.choice(paths)) if paths else None

    def clock(self, player, character):
        move = self.random.choice(["turn", "scene", "date"])
        date = f"1930-{self.random.randint(1, 12):02}-01"
        return self.storyteller.post(f"{self.home}clock/{move}/", date=date)
