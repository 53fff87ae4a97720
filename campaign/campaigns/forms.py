from datetime import date

from django import forms
from django.utils.translation import gettext_lazy

from campaign.campaigns.models import Campaign
from campaign.words.date_parsing import parse_date
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError


class GameDateField(forms.CharField):
    def clean(self, value: object) -> date:
        try:
            return parse_date(super().clean(value))
        except RuleError as error:
            raise forms.ValidationError(explain(error)) from error


class CampaignForm(forms.ModelForm[Campaign]):
    system_key = forms.ChoiceField(choices=[(key, key) for key in registry.KEYS], initial="sanity")
    today = GameDateField(
        label=gettext_lazy("Game date"),
        help_text=gettext_lazy("The date in the story, in any year from 1 to 9999."),
        widget=forms.TextInput({"placeholder": gettext_lazy("3 March 1926")}),
    )

    class Meta:
        model = Campaign
        fields = ("name", "today", "story_name", "system_key")
        labels = {
            "name": gettext_lazy("Name"),
            "story_name": gettext_lazy("Name of the first story, if it has one"),
        }
