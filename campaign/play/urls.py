from django.urls import path

from campaign.play.views import (
    actions,
    call_form,
    calls,
    campaign_lists,
    clock,
    prompts,
    roll_form,
    rolls,
    table,
)

app_name = "play"
urlpatterns = [
    path("", table.table, name="table"),
    path("characters/<int:character_id>/act/", actions.act, name="act"),
    path("characters/<int:character_id>/edit/", actions.edit, name="edit"),
    path("characters/<int:character_id>/preview/", actions.preview, name="preview"),
    path("call/", call_form.call_form, name="call_form"),
    path("call/send/", calls.call, name="call"),
    path("call/planned/<int:step_id>/", calls.call_planned, name="call_planned"),
    path("call/answer/", prompts.answer_call, name="answer_call"),
    path("rolls/", roll_form.roll_form, name="roll_form"),
    path("rolls/call/", rolls.call_roll, name="call_roll"),
    path("rolls/<int:entry_id>/again/", rolls.roll_again, name="roll_again"),
    path("rolls/loose/", rolls.roll_loose, name="roll_loose"),
    path("prompts/<int:prompt_id>/answer/", prompts.answer, name="answer"),
    path("prompts/<int:prompt_id>/withdraw/", prompts.withdraw, name="withdraw"),
    path("prompts/<int:prompt_id>/rule/", prompts.rule_on, name="rule_on"),
    path("shelves/<slug:key>/", campaign_lists.show, name="shelf"),
    path("shelves/<slug:key>/put/", campaign_lists.put, name="shelve"),
    path("shelves/<slug:key>/remove/", campaign_lists.remove, name="unshelve"),
    path("clock/turn/", clock.next_turn, name="next_turn"),
    path("clock/scene/", clock.end_scene, name="end_scene"),
    path("clock/date/", clock.set_date, name="set_date"),
    path("clock/session/begin/", clock.begin_session, name="begin_session"),
    path("clock/session/end/", clock.end_session, name="end_session"),
    path("clock/story/end/", clock.end_story, name="end_story"),
]
