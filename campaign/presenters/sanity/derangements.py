"""A Derangement on a sheet, ready to lay out."""

from markupsafe import Markup

from campaign.presenters.sanity.labels import TOUCHES
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.words.dates import format_day
from campaign.words.joining import listed
from campaign.words.numbers import signed
from campaign.words.translation import Text, label, say
from sanity_rules.sanity.mind import Touches
from sanity_rules.sanity.view import ActiveDerangement


class DerangementDisplay:
    touch_labels = TOUCHES

    def __init__(self, active: ActiveDerangement) -> None:
        derangement = active.derangement
        self.key = active.key
        self.field = f"mind.derangements.{active.key}"
        self.name = derangement.name
        self.title = title_of(derangement.name)
        self.derangement = derangement
        self.since = derangement.since
        self.touches = derangement.touches
        self.penalty = signed(-active.penalty) if active.penalty else ""
        self.until = format_day(active.until) if active.until else ""
        # Until it is over, and its penalty has faded.
        self.episode = None if active.is_over and not active.penalty else derangement.episode

    @property
    def condition(self) -> Markup:
        """What stands before its name. It is empty once the episode is over."""
        if self.until and self.penalty:
            return say(
                "<b>Insane</b> %(penalty)s until %(day)s:", penalty=self.penalty, day=self.until
            )
        if self.until:
            return say("<b>Insane</b> until %(day)s:", day=self.until)
        if self.penalty:
            return say("<b>Fading</b> %(penalty)s:", penalty=self.penalty)
        return Markup()

    @property
    def preset(self) -> Text:
        """The rolls that take its penalty without being marked, if any do."""
        return TOUCHES[self.touches] if self.penalty and self.touches is not Touches.MARKED else ""

    @property
    def question(self) -> Markup:
        """Asks whether an ordinary roll touches it."""
        if not self.name:
            return say("Touches the Derangement (%(penalty)s)", penalty=self.penalty)
        return say("Touches %(name)s (%(penalty)s)", name=self.title, penalty=self.penalty)

    @property
    def printed(self) -> Markup:
        line = Markup("<i>%s</i>") % (self.title or label("A Derangement, not yet named"))
        if self.until:
            line = say("%(derangement)s: Insane until %(day)s", derangement=line, day=self.until)
        return listed([line, self.penalty])
