"""Which entries have to be undone together. This only reads, in time linear in the later log."""

from collections.abc import Iterable
from datetime import date
from json import dumps

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.characters import dated, records
from campaign.characters.chains import Chain, chains_of
from campaign.characters.differences import Path, Paths, paths_of
from campaign.characters.models import Entry

MAX_DEPENDENTS = 1000

# Each month, and each hand-over, builds on the one before, even where no field shows it.
IN_SEQUENCE = ("downtime", "player")


def companions(entry: Entry) -> list[Entry]:
    """The entry and all that it caused, oldest first. For part of an undo, all of that undo."""
    standing = _undoable(entry.campaign_id)
    if entry.reverses_id or entry.undo_key:
        key = entry.undo_key or entry.key
        found = list(standing.filter(key=key))
        first = min((each.pk for each in found), default=entry.pk)
        found += standing.filter(pk__gte=first, undo_key=key).exclude(key=key)
        return sorted(found, key=lambda each: each.pk)
    return list(standing.filter(key=entry.key)) if entry.is_cause else [entry]


def _undoable(campaign_id: int) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign_id=campaign_id, undone=False).exclude(topic="prompt")
    return entries.defer("options").order_by("pk")


class LaterLog:
    """What has been written since some entries, read once for each character and the clock."""

    def __init__(self, campaign: Campaign, own: list[Entry]) -> None:
        self._campaign, self._own = campaign, own
        self._standing: dict[int | None, list[Entry]] = {}
        self._chains = chains_of(own)
        self._dated = list(dated.paths_to_dates(campaign.system.sheet, ("stored_sheet",)))
        self._indivisible = {("stored_sheet", name) for name in campaign.system.indivisible}

    def dependents(self) -> list[Entry]:
        """The later entries that built on ours, oldest first. It gives up just past the limit."""
        own = {each.pk: each for each in self._own}
        found, limit = dict(own), len(own) + MAX_DEPENDENTS
        owners = {each.character_id for each in self._own}
        while owners and len(found) <= limit:
            added = self._built_on(owners.pop(), found, limit + 1 - len(found))
            found |= {each.pk: each for each in added}
            keys = {each.key for each in added if each.is_cause and not each.reverses_id}
            for effect in _undoable(self._campaign.pk).filter(key__in=keys):
                if effect.pk not in found:
                    found[effect.pk] = effect
                    owners.add(effect.character_id)
        return [found[pk] for pk in sorted(found.keys() - own.keys())]

    def dated_by(self, days: Iterable[date]) -> list[Entry]:
        """The later entries that wrote one of these dates on a sheet."""
        dates, written = Paths(self._dated), [day.isoformat() for day in days]
        return [
            entry
            for character_id in self._campaign.characters.values_list("pk", flat=True)
            for entry in self._standing_of(character_id)
            if not entry.undone
            and any(
                day in dumps(change.get("after"))
                for change in entry.changes
                if dates.overlaps(tuple(change["path"]))
                for day in written
            )
        ]

    def _built_on(self, owner: int | None, found: dict[int, Entry], limit: int) -> list[Entry]:
        """One pass, oldest first, through a character's entries or the clock's."""
        entries = {each.pk: each for each in self._standing_of(owner)}
        entries |= {pk: each for pk, each in found.items() if each.character_id == owner}
        announcements = self._announcements(owner)
        touched, added = Paths(), list[Entry]()
        for pk, entry in sorted(entries.items()):
            footprint = self._footprint(entry)
            if pk not in found:
                read = [*footprint, *self._dated] if pk in announcements else footprint
                if not any(map(touched.overlaps, read)):
                    continue
                added.append(entry)
                if len(added) == limit:
                    break
            touched.update(footprint)
        return added

    def _footprint(self, entry: Entry) -> list[Path]:
        chain = self._chains.get(entry.pk) or Chain((entry,))
        paths = paths_of(entry.changes)
        if chain.is_alone:  # It answers for all that its original did, whatever was left of that.
            paths += paths_of(chain.original.changes)
        if chain.original.topic in IN_SEQUENCE:
            paths.append((chain.original.topic,))
        return [self._whole(path) for path in paths]

    def _whole(self, path: Path) -> Path:
        """A field whose parts rest on each other counts as one, as do a foe's wounds."""
        if path[0] == "stored_fight":
            return path[:4]  # such as ("stored_fight", "foes", key, "harm")
        return path[:2] if path[:2] in self._indivisible else path

    def _announcements(self, owner: int | None) -> set[int]:
        """Entries that say what a date ended. That is read off the sheet, so no change shows it."""
        if owner is None:
            return set()
        told = self._since(owner).filter(topic="time").exclude(trace=[])
        return {
            pk
            for pk, changes, trace in told.values_list("pk", "changes", "trace")
            if not changes or any(dated.holds_dates(type(records.load(each))) for each in trace)
        }

    def _standing_of(self, owner: int | None) -> list[Entry]:
        """Its later entries, less each pair of which one is the exact reverse of the other."""
        if owner not in self._standing:
            columns = ("character", "key", "topic", "changes", "reverses", "alone", "aimed")
            newest_first = self._since(owner).only("undone", *columns).order_by("-pk")
            standing = {each.pk: each for each in newest_first}
            for each in list(standing.values()):
                if each.pk in standing and each.reverses_id in standing and not each.alone:
                    del standing[each.pk], standing[each.reverses_id]
            self._standing[owner] = list(standing.values())
            self._chains |= chains_of(each for each in standing.values() if each.reverses_id)
        return self._standing[owner]

    def _since(self, owner: int | None) -> QuerySet[Entry]:
        first = self._own[0].pk
        return Entry.objects.filter(campaign=self._campaign, character=owner, pk__gte=first)
