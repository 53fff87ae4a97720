"""A Storyteller and two players, who press whatever their pages offer them."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from random import Random

from campaign.bestiary.starter import add_starter_bestiary
from campaign.campaigns.idempotency import new_idempotency_key
from sanity_rules.campaign_lists import lists_of
from tests import pages
from tests.campaign.downtime.parties import sheet_for
from tests.campaign.play.test_held_results import CASES
from tests.campaign.stateful.forms import Page, route_of
from tests.campaign.stateful.invariants import Auditor
from tests.game import Game, Visitor
from tests.undoing import last_undo

# How often a page's buttons of each route are chosen. One that is not named counts 1.
WEIGHTS = {
    "play:answer": 25,
    "play:rule_on": 10,
    "play:answer_call": 6,
    "play:act": 25,
    "play:edit": 12,
    "play:call": 6,
    "play:call_roll": 2,
    "play:roll_again": 6,
    "play:next_turn": 3,
    "play:end_scene": 4,
    "play:set_date": 4,
    "play:begin_session": 2,
    "play:end_session": 2,
    "play:end_story": 4,
    "fights:begin": 6,
    "fights:health": 5,
    "fights:remove": 0.5,
    "downtime:open": 6,
    "downtime:plan": 4,
    "downtime:resolve": 8,
    "downtime:answer": 15,
    "characters:undo_only": 3,
    "characters:retire": 0.3,
    "characters:delete": 0.1,
    # These lead away from play.
    "campaigns:invite": 0,
    "campaigns:delete": 0,
    "sign_out": 0,
}


@dataclass
class Request:
    visitor: Visitor
    page: str
    url: str
    fields: dict
    key: str


class Evening:
    def __init__(self, monkeypatch, system, seed):
        self.random = Random(f"{system} {seed}")
        self.pick = self.random.choice
        game = self.game = Game(monkeypatch, system)
        game.dice.is_free = True
        game.dice.seed(seed)
        self.storyteller, self.campaign = game.storyteller, game.campaign
        add_starter_bestiary(self.campaign)
        self.horrors = self._few_horrors()
        for player in (game.player, game.other):
            self._join(player)
        self.letter = pages.write(self.storyteller, "A letter", "Come at dusk.")
        self.auditor = Auditor(self.campaign)
        self.opening = max(self.auditor.log)  # The first two characters are never unmade.
        # Each game favours some steps and buttons, so that rare orders of them come up.
        self.liking = defaultdict(lambda: self.pick([0.4, 1, 1, 3]))
        self.seen = []  # pages that are still open somewhere, however old
        self.counted = []
        self.told = []  # every request, to be read when a check fails
        self.counts = Counter()

    def _few_horrors(self):
        """So few that each is met again and again."""
        kinds = defaultdict(list)
        for entity in self.campaign.entities.order_by("pk"):
            kinds[entity.kind].append(entity.pk)
        rating = {"factor": "", **CASES[self.campaign.system_key][1]}
        deadly = self.game.horror("The Bride", **rating)
        return [deadly.pk, *[self.pick(kinds["being"])] * 2, *map(self.pick, kinds.values())]

    def _join(self, player):
        name = f"Guest {self.campaign.characters.count() + 1}"
        key = self.campaign.system_key
        sturdy, frail = sheet_for(key, self.pick), CASES[key][0]
        self.game.character(name, sturdy if player is self.game.player else frail, player)

    def step(self):
        steps = {
            self.use_the_table: 20,
            self.use_a_sheet: 20,
            self.call_a_horror: 10,
            self.fight: 12,
            self.attack: 12,
            self.call_any_roll: 5,
            self.use_the_downtime: 9,
            self.use_another_page: 1,
            self.show_a_page: 4,
            self.take_up_a_character: 2,
            self.undo: 9,
            self.undo_and_redo: 6,
            self.undo_an_undo: 6,
            self.press_a_stale_button: 4,
            self.repeat_a_request: 5,
        }
        now = self.auditor.now
        if now.prompts or now.held:
            steps[self.attend_to_what_waits] = 150 if now.held else 20 + 10 * len(now.prompts)
        weights = [weight * self.liking[step.__name__] for step, weight in steps.items()]
        self.random.choices(list(steps), weights)[0]()
        if sum(each.is_in_play for each in self.campaign.characters.all()) < 2:
            self._join(self.pick([self.game.player, self.game.other]))
            self.auditor.check()

    def use_the_table(self):
        self.use(self.storyteller, self.storyteller.url("play:table"))

    def use_a_sheet(self):
        characters = list(self.campaign.characters.order_by("pk"))
        playing = [each for each in characters if each.is_in_play]
        character = self.pick(playing if self.random.random() < 0.85 else characters)
        visitor = self._either_role(character.pk)
        self.use(visitor, visitor.url("characters:sheet", character))

    def call_a_horror(self):
        form = self.storyteller.url("play:call_form")
        self.use(self.storyteller, f"{form}?entity={self.pick(self.horrors)}")

    def fight(self):
        visitor, state = self.storyteller, self.auditor.now.clock["stored_fight"]
        if not state["foes"]:
            self.use(
                visitor, visitor.url("admin:bestiary_entity_change", self.horrors[1]), "fights:"
            )
        elif self.random.random() < 0.7:
            self.use(visitor, visitor.url("play:table"), ("fights:", "play:next_turn"))
        else:
            foe = self.pick(sorted(state["foes"], key=lambda key: state["foes"][key]["arrival"]))
            pages = [("fights:order",), ("fights:order",), ("fights:new",), ("fights:foe", foe)]
            self.use(visitor, visitor.url(*self.pick(pages)), "fights:")

    def attack(self):
        if self.auditor.now.clock["stored_fight"]["foes"] and self.random.random() < 0.4:
            self.use(self.storyteller, self.storyteller.url("play:table"), "play:foe_attack")
            return
        character = self.pick(list(self.auditor.now.characters))
        visitor = self._either_role(character)
        sheet = visitor.url("characters:sheet", character)
        if self.random.random() < 0.2:
            opened = self.pick(["weapons", "rated", "rated&item=1"])
            self.use(visitor, f"{sheet}?open={opened}", ("play:act", "play:edit"))
        else:
            self.use(visitor, f"{sheet}?open=attack", "play:attack")

    def call_any_roll(self):
        sheets = [each.sheet for each in self.campaign.characters.order_by("pk")]
        traits = list(self.campaign.presenter.rolls.traits(self.campaign.options, sheets))
        kind = self.pick(["", "&against=dice&against_dice=3", "&target=6", "&teamwork=true"])
        query = f"traits={self.pick(traits or ['Notice'])}{kind}"
        table = self.storyteller.url("play:table")
        self.use(self.storyteller, f"{table}?{query}", "play:call_roll")

    def use_the_downtime(self):
        visitor = self.pick([self.storyteller] * 4 + [self.game.player])
        old = [each["id"] for each in self.auditor.now.downtime[0]]
        if old and self.random.random() < 0.3:
            self.use(visitor, visitor.url("downtime:downtime", self.pick(old)), "downtime:")
        else:
            self.use(visitor, visitor.url("downtime:current"), "downtime:")

    def show_a_page(self):
        page = self.storyteller.url("casebook:page", self.letter.key)
        self.use(self.storyteller, page, ("casebook:show", "casebook:take_back"))

    def take_up_a_character(self):
        visitor = self.pick([self.storyteller, self.game.player, self.game.other])
        pages = [visitor.url("creation:pick"), visitor.url("characters:roster")]
        pages += [f"{visitor.url('creation:roll')}?seed={self.random.randint(1, 99)}"]
        self.use(visitor, self.pick(pages), "creation:")

    def use_another_page(self):
        routes = [("campaigns:house_rules",)] * 3 + [("characters:roster",), ("care:care",)]
        routes += [("guidance:cards",), ("guidance:edit",), ("recaps:previously",)]
        routes += [("play:campaign_list", key) for key in lists_of(self.campaign.system.options)]
        self.use(self.storyteller, self.storyteller.url(*self.pick(routes)))

    def attend_to_what_waits(self):
        now = self.auditor.now
        if months := [each for each in now.downtime[3] if each["held"]]:
            month = next(each for each in now.downtime[2] if each["id"] == months[0]["month_id"])
            page = self.storyteller.url("downtime:downtime", month["downtime_id"])
            self.use(self.storyteller, page, "downtime:answer")
        else:
            visitor = self._either_role(self.pick(list(now.prompts.values()))["character_id"])
            self.use(visitor, visitor.url("play:table"), ("play:answer", "play:rule", "play:with"))

    def undo(self):
        self._undo_one_of([each for each in self._undoable() if not each.reverses_id])

    def undo_an_undo(self):
        self._undo_one_of([each for each in self._undoable() if each.reverses_id])

    def undo_and_redo(self):
        before = self.auditor.now
        self._undo_one_of(self._undoable())
        undone = self.auditor.now
        if undone == before or len(undone.downtime[0]) < len(before.downtime[0]):
            return  # A downtime that is called off stays so.
        if not self.auditor.only_undid(before):
            return
        page = self.storyteller.url("characters:undo_page", last_undo(self.game))
        self.use(self.storyteller, page, "characters:undo")
        self.auditor.redo_restored(before)
        self.counts["redone"] += 1

    def press_a_stale_button(self):
        if self.seen:
            self._press(*self.pick(self.seen[-12:]))

    def repeat_a_request(self):
        if self.counted:
            before = self.auditor.now
            self._send(self.pick(self.counted[-5:]))
            assert self.auditor.now == before, "A request that was sent again counted again."

    def _either_role(self, character_id):
        players = (self.game.player, self.game.other)
        own = [each for each in players if each.member.pk == self.auditor.now.players[character_id]]
        return self.pick([self.storyteller, *own])

    def _undoable(self):
        """To undo the very line that says what time ended is to overrule time, so none is."""
        log, found = self.auditor.log, []
        for entry in log.values():
            original = entry
            while original.reverses_id:
                original = log[original.reverses_id]
            is_times = original.topic == "time" and original.character_id
            if not (entry.undone or entry.topic == "prompt" or is_times):
                found += [entry] if entry.pk > self.opening else []
        return found

    def _undo_one_of(self, entries):
        if entries := entries[-self.pick([2, 5, 10, 40]) :]:
            page = self.storyteller.url("characters:undo_page", self.pick(entries))
            self.use(self.storyteller, page, "characters:undo")

    def use(self, visitor, address, routes=""):
        """Open a page, and press one of its buttons whose route begins so."""
        response = visitor.client.get(address, follow=True)
        assert response.status_code == 200, f"{address} does not draw."
        offered = defaultdict(lambda: defaultdict(list))
        for button in Page(response.text).buttons:
            # The log's own Undo buttons are left to the steps that undo.
            is_wanted = button.route.startswith(routes) and WEIGHTS.get(button.route, 1)
            if is_wanted and (routes or button.route != "characters:undo"):
                offered[button.route][button.kind].append(button)
        if route_of(address) == "characters:undo_page":
            own = [button for kinds in offered.values() for button in kinds[""]]
            offered = {b.route: {"": [b]} for b in own if b.url.startswith(address)}
        if offered:
            self.seen.append((visitor, address, offered))
            self._press(visitor, address, offered)

    def _press(self, visitor, address, offered):
        weights = [WEIGHTS.get(route, 1) * self.liking[route] for route in offered]
        kinds = self.random.choices(list(offered.values()), weights)[0]
        button = self.pick(self.pick(list(kinds.values())))
        fields = button.filled(self.random, date.fromisoformat(self.auditor.now.clock["today"]))
        request = Request(visitor, address, button.url, fields, new_idempotency_key())
        if "faces" in fields and (fields["faces"] != [""] or ("dice", "typed") in button.own):
            response = self._type_dice(request)
        else:
            response = self._send(request)
        if route_of(response.get("HX-Redirect", address)) == "play:call_form" != route_of(address):
            self.use(visitor, response["HX-Redirect"])

    def _type_dice(self, request):
        """Throw one die, and then whatever dice each refusal asks for."""
        faces = [self.random.randint(1, self.pick([6, 10, 20]))]
        for _ in range(6):
            request.fields["faces"] = [" ".join(map(str, faces))]
            response = self._send(request)
            refusal = response.text if response.status_code == 422 else ""
            if wanted := re.search(r"needs (\d+) di", refusal):
                faces = [*faces, *(self.random.randint(1, 10) for _ in range(int(wanted[1])))]
                faces = faces[: int(wanted[1])]
            elif sides := re.search(r"A d(\d+) cannot", refusal):
                faces = [self.random.randint(1, int(sides[1])) for _ in faces]
            else:
                break
        return response

    def _send(self, request):
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": f"http://testserver{request.page}",
            "Brink-Key": request.key,
        }
        before, route = self.auditor.now, route_of(request.url)
        self.told.append(f"{request.visitor.member.role} {request.url} {request.fields}")
        response = request.visitor.client.post(request.url, request.fields, headers=headers)
        is_accepted = response.status_code == 200
        assert is_accepted or response.status_code in (403, 404, 409, 422)
        self.told[-1] += "" if is_accepted else f" refused: {response.text[:120]}"
        self.auditor.check()
        assert is_accepted or self.auditor.now == before, "A refused request changed something."
        if self.auditor.now != before:
            self.counted.append(request)
            self.counts[route] += 1
            self.counts["held"] += bool(self.auditor.now.held.keys() - before.held.keys())
        return response
