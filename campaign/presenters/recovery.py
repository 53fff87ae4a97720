"""Sentences for what any system's downtime can report."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.words.translation import label_in, say_plural
from sanity_rules.recovery import CarriedOver

ACTIVITIES = {
    "rest": label_in("days of", "rest"),
    "therapy": label_in("days of", "therapy"),
    "care": label_in("days of", "care"),
    "training": label_in("days of", "training"),
}


@sentence.register
def carried_over(fact: CarriedOver, who: Subject) -> Markup:
    return say_plural(
        "%(num)s day of %(activity)s carries over: 28 make a month.",
        "%(num)s days of %(activity)s carry over: 28 make a month.",
        fact.days,
        activity=ACTIVITIES.get(fact.activity, fact.activity),
    )
