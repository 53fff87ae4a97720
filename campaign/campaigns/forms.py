from datetime import date
from typing import Any

from django import forms

from campaign.campaigns.models import Campaign
from campaign.words.date_parsing import parse_date
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError


class GameDateField(forms.CharField):
    def clean(self, value: Any) -> date:
        try:
            return parse_date(super().clean(value))
        except RuleError as error:
            raise forms.ValidationError(explain(error)) from error


class CampaignForm(forms.ModelForm[Campaign]):
    system_key = forms.ChoiceField(choices=[(key, key) for key in registry.KEYS], initial="sanity")
    today = GameDateField(
        label="Game date",
        help_text="The date in the story, in any year from 1 to 9999.",
        widget=forms.TextInput({"placeholder": "3 March 1926"}),
    )

    class Meta:
        model = Campaign
        fields = ("name", "today", "story_name", "system_key")
        labels = {"story_name": "Name of the first story, if it has one"}
