"""Each heavy job, as its Storyteller would ask for it."""

import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http import HTTPStatus
from pathlib import Path

from benchmarks.bench import expect
from benchmarks.following import followed, with_odds
from benchmarks.tables import HeavyData, Party, newest_entry
from tests.campaign.server.crowd import undo
from tests.devices import Phone

TYPED = "the thing on the doorstep"
STALLED, STALLED_SECONDS = 8, 3


class HeavyJobs:
    def __init__(self, url: str, data: HeavyData, folder: Path) -> None:
        self.url, self.data = url, data
        self.archive = folder / "campaign.zip"
        self.download = ""

    def each(self) -> Iterator[tuple[str, Callable[[], None]]]:
        yield "typing in Story odds", self.type_in_planner
        yield "a story's odds", self.story_odds
        yield "a downtime's odds", self.downtime_odds
        yield "a long undo", self.long_undo
        for picture in map(Path, self.data["pictures"]):
            yield f"a picture, {picture.suffix[1:].upper()}", partial(self.upload_picture, picture)
        yield "a workbook's import", self.import_workbook
        yield "a workbook's export", self.export_workbook
        yield "a vault's import", self.import_vault
        yield "a vault's export", self.export_vault
        yield "a campaign's export", self.export_campaign
        yield "eight stalled downloads", self.stall_downloads
        yield "a campaign's import", self.import_campaign
        yield "a campaign's deletion", self.delete_campaign

    def _storyteller(self, party: Party) -> closing[Phone]:
        return closing(Phone(self.url, party["storyteller"], party["home"]))

    def type_in_planner(self) -> None:
        """Before its odds are ready. A keystroke does not wait for the reply to the last."""
        party = self.data["long_story"]

        def search(text: str) -> None:
            with self._storyteller(party) as phone:
                path = f"{party['home']}plan/?q={text.replace(' ', '+')}"
                expect(phone.get(path, {"HX-Request": "true", "HX-Trigger": "seek"}))

        with self._storyteller(party) as phone, ThreadPoolExecutor(len(TYPED)) as threads:
            expect(phone.get(f"{party['home']}plan/"))
            searches = []
            for length in range(1, len(TYPED)):
                searches.append(threads.submit(search, TYPED[:length]))
                time.sleep(0.15)
            for each in searches:
                each.result()

    def story_odds(self) -> None:
        """With one step fewer, so that they are worked out afresh."""
        party = self.data["long_story"]
        with self._storyteller(party) as phone:
            planner = f"{party['home']}plan/"
            expect(phone.post(re.findall(r'"([^"]+/\d+/remove/)"', phone.get(planner).text)[0]))
            with_odds(phone, planner)

    def downtime_odds(self) -> None:
        party = self.data["long_downtime"]
        with self._storyteller(party) as phone:
            for character in party["characters"][:2]:
                with_odds(phone, f"{party['home']}downtime/?character={character}")

    def long_undo(self) -> None:
        """A tap on an edit that is too old to undo, and then on the oldest that is not."""
        party = self.data["edited"]
        with self._storyteller(party) as phone:
            log = f"{party['home']}log/"
            followed(phone, phone.post(f"{log}{self.data['first_edit']}/undo/"))
            before = newest_entry(phone.get(log).text)
            after = followed(phone, undo(phone, f"{log}{self.data['oldest_undoable']}/undo/"))
            if newest_entry(after.text) == before:
                raise RuntimeError("The edits were not undone.")

    def upload_picture(self, picture: Path) -> None:
        party = self.data["curator"]
        with self._storyteller(party) as phone:
            fields = {"name": picture.name, "kind": "being", "factor": "0/2"}
            sent = phone.upload(f"{party['home']}bestiary/add/", picture, fields, name="picture")
            followed(phone, expect(sent, HTTPStatus.FOUND))

    def import_workbook(self) -> None:
        party = self.data["curator"]
        with self._storyteller(party) as phone:
            import_bestiary(party["home"], Path(self.data["workbook"]), phone)

    def export_workbook(self) -> None:
        party = self.data["curator"]
        with self._storyteller(party) as phone:
            followed(phone, phone.get(f"{party['home']}bestiary/spreadsheets/export.xlsx"))

    def import_vault(self) -> None:
        party = self.data["curator"]
        with self._storyteller(party) as phone:
            import_vault(party["home"], Path(self.data["vault"]), phone)

    def export_vault(self) -> None:
        party = self.data["curator"]
        with self._storyteller(party) as phone:
            followed(phone, phone.get(f"{party['home']}vault/export/"))

    def export_campaign(self) -> None:
        party = self.data["large"]
        with self._storyteller(party) as phone:
            started = phone.get(f"{party['home']}export/")
            self.download = f"{started.headers['Location']}download/"
            self.archive.write_bytes(followed(phone, started).content)

    def stall_downloads(self) -> None:
        with self._storyteller(self.data["large"]) as phone, ExitStack() as stack:
            for _ in range(STALLED):
                stack.enter_context(phone.stalled(self.download))
            time.sleep(STALLED_SECONDS)

    def import_campaign(self) -> None:
        with self._storyteller(self.data["large"]) as phone:
            followed(phone, phone.upload("/campaigns/import/", self.archive, {}))

    def delete_campaign(self) -> None:
        party = self.data["large"]
        with self._storyteller(party) as phone:
            (name,) = re.findall('"dateline"><b>([^<]+)', phone.get(party["home"]).text)
            followed(phone, phone.post(f"{party['home']}delete/", name=name))


def import_bestiary(home: str, file: Path, phone: Phone) -> None:
    preview = followed(phone, phone.upload(f"{home}bestiary/spreadsheets/", file, {}))
    (agreed,) = re.findall(r'name="fingerprint" value="(\w+)"', preview.text)
    followed(phone, phone.post(preview.path, fingerprint=agreed))


def import_vault(home: str, file: Path, phone: Phone) -> None:
    preview = followed(phone, phone.upload(f"{home}vault/import/", file, {}))
    report = followed(phone, phone.post(f"{preview.path}confirm/"))
    if f"Imported {file.name}" not in report.text:
        raise RuntimeError("The vault was not imported.")
