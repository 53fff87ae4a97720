from django.urls import path

from campaign.campaigns.views import campaigns, house_rules, invitations, people, reference

app_name = "campaigns"
urlpatterns = [
    path("delete/", campaigns.delete, name="delete"),
    path("house-rules/", house_rules.house_rules, name="house_rules"),
    path("house-rules/set/", house_rules.set_option, name="set_option"),
    path("rules/", reference.rules, name="rules"),
    path("people/", people.people, name="people"),
    path("people/leave/", people.leave, name="leave"),
    path("people/<int:member_id>/role/", people.set_role, name="set_role"),
    path("people/<int:member_id>/remove/", people.remove, name="remove"),
    path("invitations/", invitations.invite, name="invite"),
    path("invitations/<int:invitation_id>/revoke/", invitations.revoke, name="revoke"),
]
