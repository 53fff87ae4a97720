from datetime import date

from django import forms
from django.utils.translation import gettext_lazy

from campaign.campaigns.models import Campaign
from campaign.words.date_parsing import parse_date
from campaign.words.refusals import explain
from sanity_rules import registry
from sanity_rules.errors import RuleError

MYSTERY_SYSTEM = "sanity"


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
    mystery = forms.BooleanField(
        required=False,
        label=gettext_lazy("Start with a ready mystery, Six in the Boat"),
        help_text=gettext_lazy(
            "One evening on a cold coast, on 14 March 1926, for World of Darkness Sanity. "
            "It is in English, and arrives secret in your casebook."
        ),
    )

    class Meta:
        model = Campaign
        fields = ("name", "today", "story_name", "system_key")
        labels = {
            "name": gettext_lazy("Name"),
            "story_name": gettext_lazy("Name of the first story, if it has one"),
        }

    def clean_mystery(self) -> bool:
        is_chosen: bool = self.cleaned_data["mystery"]
        if is_chosen and self.cleaned_data.get("system_key") != MYSTERY_SYSTEM:
            raise forms.ValidationError(
                gettext_lazy("The mystery needs World of Darkness Sanity. Choose it, or untick.")
            )
        return is_chosen
