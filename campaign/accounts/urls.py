from django.urls import path

from campaign.accounts.views import entry, language, one_time, own, owner

app_name = "accounts"
urlpatterns = [
    path("sign-in/", entry.SignIn.as_view(), name="sign_in"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("sign-out/", entry.sign_out, name="sign_out"),
    path("link/<slug:token>/", one_time.open_link, name="link"),
    path("language/", language.choose, name="language"),
    path("account/", own.account, name="account"),
    path("account/password/", own.change_password, name="password"),
    path("account/delete/", own.delete, name="delete"),
    path("server/", owner.people, name="people"),
    path("server/sign-up/", owner.set_sign_up, name="set_sign_up"),
    path("server/people/<int:user_id>/reset/", owner.issue_reset, name="issue_reset"),
]
