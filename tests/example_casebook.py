"""The casebook of `Example`: a secret behind each way that a player might come near one."""

from dataclasses import replace

from campaign.campaigns.locking import locked
from campaign.casebook import attachments, deletion, showing
from campaign.casebook.attachments import PreparedFile
from campaign.casebook.content import Content
from campaign.casebook.models import PDF, WEBP
from campaign.casebook.saving import save_page
from tests import pages

# What a Storyteller finds, each after the mark. Nobody finds "private-page".
PLANTED = (
    *("page-title", "page-text", "page-alias", "storytellers-text", "old-version"),
    *("comment", "heading", "file-name", "page-picture", "held-page", "taken-back"),
    *("deleted-page", "character-notes", "for-storytellers", "before-sharing-too"),
)


class ExampleCasebook:
    def __init__(self, example, mark):
        storyteller, other, mark = example.storyteller, example.other, f"{mark}-"
        alias, tag = f"{mark}page-alias", f"{mark}page-tag"
        title = f"{mark}page-title"
        self.secret = pages.write(
            storyteller,
            title,
            f"{mark}page-text\n[[A letter]]\n![[hidden.png]]",
            kind="clue",
            tags=[tag],
        )
        self.shown = pages.write(storyteller, "A letter", f"{mark}old-version")
        held = pages.write(storyteller, f"{mark}held-page", "[[A letter]]", kind="clue")
        withdrawn = pages.write(storyteller, f"{mark}taken-back", "[[A letter]]")
        self.deleted = pages.write(storyteller, f"{mark}deleted-page", "[[A letter]]")
        notes = {"character": example.mine}
        pages.write(storyteller, "Notes on them", "", f"{mark}character-notes", columns=notes)
        private = pages.write(other, f"{mark}private-page", "[[A letter]]", tags=[tag])
        confided = {"readers": "storytellers"}
        pages.write(other, f"{mark}for-storytellers", "[[A letter]]", columns=confided)
        self.shared = pages.write(
            other, "Our theory", f"{mark}before-sharing-too", columns=confided
        )

        links = (
            title,
            f"{title}|A letter",
            f"Our theory#{mark}heading|Our theory",
            held,
            withdrawn,
        )
        links += (self.deleted, private, example.npc, example.horror, example.mine)
        text = "\n".join([*(f"[[{link}]]" for link in links), f"![[{mark}file-name.pdf]]"])
        text += f"\n![[seal.png]]\n%% {mark}comment %%"
        behind = f"{mark}storytellers-text\n![[hidden.png]]\n[[Our theory]]"
        letter = Content("A letter", "handout", text, behind, (tag,), (alias,), "letter")
        with locked(storyteller.user, example.campaign.pk) as seat:
            hidden = PreparedFile(f"{mark}page-picture".encode(), WEBP, "1")
            self.hidden = attachments.attach(seat, "hidden.png", hidden, self.shown)
            attachments.attach(seat, "seal.png", attachments.prepare(pages.png()), self.shown)
            pdf = PreparedFile(pages.PDF, PDF, "2")
            self.pdf = attachments.attach(seat, f"{mark}file-name.pdf", pdf, self.shown)
            save_page(seat, self.shown, letter)
            self.shared.readers = "table"
            theory = Content("Our theory", text="[[A letter]]\n![[hidden.png]]", secret_text=behind)
            save_page(seat, self.shared, theory)
            save_page(seat, self.shared, replace(theory, secret_text=f"{behind}\nOur theory"))
            for page in (self.shown, withdrawn, self.deleted):
                showing.show(seat, page)
            showing.show(seat, held, [example.theirs])
            showing.take_back(seat, withdrawn)
            deletion.delete_page(seat, self.deleted)
        example.campaign.members.update(unopened_pages=[])
        self.keys = [each.key for each in (self.secret, held, withdrawn, self.deleted, self.hidden)]
        self.keys.append(tag.lower())

    def values(self):
        firsts = (page.revisions.earliest("pk") for page in (self.shown, self.shared))
        return {
            "page_key": [page.key for page in (self.shown, self.secret, self.shared, self.deleted)],
            "revision_key": [revision.key for revision in firsts],
            "attachment_key": [self.pdf.key, self.hidden.key],
        }
