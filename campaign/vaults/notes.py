"""One page as a Markdown file: its front matter, and its two texts."""

import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field, replace
from hashlib import sha256

from django.utils.translation import gettext as _

from campaign.casebook.content import Content
from campaign.casebook.models import MAX_ALIASES, MAX_TAG, MAX_TAGS, MAX_TITLE, Kind, Look
from campaign.casebook.references import WIKILINK, Reference, last_part
from campaign.vaults import front_matter
from campaign.vaults.files import PICTURES, extension
from campaign.vaults.front_matter import FrontMatter

# These are a file format, so they are never translated. Obsidian hides them when reading.
FOR_PLAYERS, FOR_STORYTELLER = "%% For players %%", "%% For the Storyteller %%"
KEY, VERSION = "brink-page", "brink-version"

# What people who keep a campaign in Obsidian commonly put under `type`.
TYPES = {kind: kind for kind in Kind.values if kind != Kind.SESSION} | {
    "npc": Kind.PERSON.value,
    "character": Kind.PERSON.value,
    "location": Kind.PLACE.value,
    "encounter": Kind.SCENE.value,
}

# A marker that was missed would give secrets to players, so it is read loosely, and anywhere.
_GAP = r"[^\S\n]{0,9}"
_READER = rf"(?:for{_GAP})?(?:the{_GAP})?(player|storyteller|gm|dm|keeper)s?(?:{_GAP}only)?:?"
_MARKER = rf"%%{_GAP}{_READER}{_GAP}%%"
_CODE = re.compile(r"^[> \t]{0,40}```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"(?<!\S)#([\w/-]+)")
_PLUGIN_CODE = re.compile(
    r"<%|`\$?= |\b(?:INPUT|VIEW|BUTTON)\["
    r"|```(?:base|button|dataview|js-engine|leaflet|mermaid|meta-bind|query|statblock|tasks)"
)
_WEB_PICTURE = re.compile(r"!\[[^\[\]\n]*\]\(https?://")


@dataclass(frozen=True)
class Note:
    path: str  # without ".md"
    content: Content
    properties: str = ""  # the front matter that a page has no other place for
    is_marked: bool = False  # it says which text is for whom
    # Only a note that Brink wrote has these: its page's, and that of what the page then said.
    key: str = ""
    version: str = ""
    remarks: list[str] = field(default_factory=list)

    def content_for(self, *, players: bool) -> Content:
        """Given whose text an unmarked note is."""
        if players and not self.is_marked:
            return replace(self.content, text=self.content.secret_text, secret_text="")
        return replace(self.content)


def version_of(content: Content) -> str:
    return sha256("\0".join(map(str, astuple(content))).encode()).hexdigest()[:16]


def parse(path: str, source: str) -> Note:
    """Raises a `Refusal` if it cannot be a page."""
    remarks = []
    try:
        properties, body = front_matter.split(source)
    except front_matter.Unreadable:
        properties, body = FrontMatter(), source
        remarks.append(_("Its front matter is not valid YAML, so it stays in the text."))
    key, version = (properties.take(name, "[0-9a-f]{16}") for name in (KEY, VERSION))
    title = properties.take("title", f".{{1,{MAX_TITLE}}}") or last_part(path)[:MAX_TITLE]
    kind = properties.take("kind", "|".join(Kind.values)).lower()
    look = properties.take("look", "|".join(Look.values)).lower()
    aliases = _take_list(properties, ("aliases", "alias"), ",")
    tags = _take_list(properties, ("tags", "tag"), r"[,\s]+")
    text, secret_text, is_marked = _texts(body)
    if not key:
        kind = kind or TYPES.get(properties.text("type").lower(), "")
        tags += (tag for tag in _TAG.findall(_CODE.sub("", body)) if not tag.isdigit())
        secret_text = _with_pictures(properties, secret_text, body)
    content = Content(
        title,
        kind or Kind.NOTE.value,
        text,
        secret_text,
        _within(tags, MAX_TAGS, MAX_TAG, remarks),
        _within(aliases, MAX_ALIASES, MAX_TITLE, remarks),
        look or Look.PLAIN.value,
    )
    remarks += _differences(body)
    return Note(path, content, properties.rest, is_marked or bool(key), key, version, remarks)


def write(note: Note, *texts: str) -> str:
    """`texts` are the players' and the Storyteller's, with their links spelled for Obsidian."""
    content = note.content
    values = {
        "title": content.title if content.title != last_part(note.path) else "",
        "kind": content.kind if content.kind != Kind.NOTE else "",
        "look": content.look if content.look != Look.PLAIN else "",
        "aliases": list(content.aliases),
        "tags": list(content.tags),
        KEY: note.key,
        VERSION: note.version,
    }
    text, secret_text = (re.sub(rf"(?i)(?={_MARKER})", r"\\", each) for each in texts)
    parts = [FOR_PLAYERS, text] if text else []
    parts += [FOR_STORYTELLER, secret_text] if text and secret_text else [secret_text]
    return front_matter.write(values, note.properties) + "\n\n".join(filter(None, parts)) + "\n"


def _texts(body: str) -> tuple[str, str, bool]:
    """The players', the Storyteller's, and whether any line says which is which."""
    first, *rest = re.split(rf"(?i)(?<!\\){_MARKER}{_GAP}", body)
    text: list[str] = []
    secret_text = [first]
    for reader, part in zip(rest[::2], rest[1::2], strict=True):
        (text if reader.lower() == "player" else secret_text).append(part)
    return _joined(text), _joined(secret_text), bool(rest)


def _joined(parts: list[str]) -> str:
    text = "\n\n".join(filter(None, (part.strip("\n") for part in parts)))
    return re.sub(rf"(?i)\\(?={_MARKER})", "", text)


def _take_list(properties: FrontMatter, names: tuple[str, str], separator: str) -> list[str]:
    """Older versions of Obsidian also read the singular name, and a list in one line of text."""
    taken: list[str] = []
    for name in names:
        if (texts := properties.texts(name)) is not None:
            taken += texts if properties.is_list(name) else re.split(separator, "".join(texts))
            properties.drop(name)
    return taken


def _within(names: Iterable[str], count: int, length: int, remarks: list[str]) -> tuple[str, ...]:
    given = list(dict.fromkeys(filter(None, names)))
    kept = [name for name in given if len(name) <= length][:count]
    if len(kept) < len(given):
        remark = _("Tags or aliases are left out: a page takes %(count)s, of %(length)s letters.")
        remarks.append(remark % {"count": count, "length": length})
    return tuple(kept)


def _with_pictures(properties: FrontMatter, text: str, body: str) -> str:
    """A picture that only a property names, as in `portrait: "[[Ada.png]]"`, opens the text."""
    named = (Reference.parse(link).target for link in WIKILINK.finditer(properties.rest))
    pictures = (name for name in named if extension(name) in PICTURES and name not in body)
    return "\n\n".join([*(f"![[{name}]]" for name in dict.fromkeys(pictures)), text])


def _differences(body: str) -> list[str]:
    """What Obsidian draws, and Brink does not."""
    embeds = (Reference.parse(link).target for link in WIKILINK.finditer(body) if link[1])
    remarks = []
    if _PLUGIN_CODE.search(body):
        remarks.append(_("Its plugin code stays as text."))
    if _WEB_PICTURE.search(body):
        remarks.append(_("Pictures on the web become links."))
    if any(extension(target) in ("", "md") for target in embeds):
        remarks.append(_("Embedded notes become links."))
    return remarks
