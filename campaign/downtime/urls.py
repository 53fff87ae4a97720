from django.urls import path

from campaign.downtime.views import months, pages, plans

ONE = "downtime/<int:downtime_id>"

app_name = "downtime"
urlpatterns = [
    path("downtime/", pages.current, name="current"),
    path("downtime/board/", pages.board, name="board"),
    path("downtime/open/", plans.open_downtime, name="open"),
    path(f"{ONE}/", pages.downtime, name="downtime"),
    path(f"{ONE}/report/", pages.report, name="report"),
    path(f"{ONE}/revise/", plans.revise, name="revise"),
    path(f"{ONE}/end/", plans.end_early, name="end_early"),
    path(f"{ONE}/penalty/", plans.rule_on_penalty, name="penalty"),
    path(f"{ONE}/tomes/", plans.offer_tome, name="offer_tome"),
    path(f"{ONE}/<int:character_id>/include/", plans.include, name="include"),
    path(f"{ONE}/resolve/", months.resolve, name="resolve"),
    path(f"{ONE}/<int:character_id>/plan/", plans.plan, name="plan"),
    path(f"{ONE}/<int:character_id>/diary/", plans.write_diary, name="write_diary"),
    path(f"{ONE}/<int:character_id>/answer/", months.answer, name="answer"),
    path("characters/<int:character_id>/history/", pages.history, name="history"),
]
