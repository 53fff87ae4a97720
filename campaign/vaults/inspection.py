"""A vault as `brink inspect` prints it."""

from dataclasses import asdict

from campaign.campaigns.stored import Document
from campaign.casebook import markdown
from campaign.vaults.notes import Note
from campaign.vaults.reading import Vault


def inspect(vault: Vault) -> Document:
    return {
        "pages": [_described(note) for note in vault.notes],
        "attachments": [file.path for file in vault.attachments],
        "not_carried": [asdict(omission) for omission in vault.omissions],
    }


def _described(note: Note) -> Document:
    content = note.content
    links = (*markdown.references(content.text), *markdown.references(content.secret_text))
    return {
        "title": content.title,
        "path": note.path,
        "kind": content.kind,
        "look": content.look,
        "aliases": content.aliases,
        "tags": content.tags,
        "properties": note.properties,
        "players_text": content.text,
        "storytellers_text": content.secret_text,
        "links": list(dict.fromkeys(link.target for link in links if link.target)),
        "remarks": note.remarks,
    }
