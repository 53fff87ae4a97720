from django.test import Client
from django.utils import timezone

from campaign.accounts.signals import deletion_requested
from tests.game import text_of

NEWCOMER = {"username": "Zoë", "password": "correct horse"}


def invite(game, **data):
    game.storyteller.post("campaigns:invite", **data)
    return game.campaign.invitations.latest("pk")


def test_joining_takes_a_name_and_a_password(game):
    link = f"/join/{invite(game).token}/"
    assert link.encode() in game.storyteller.get("campaigns:people").content
    assert link.encode() not in game.player.get("campaigns:people").content
    assert "Make a character" in text_of(Client().post(link, NEWCOMER, follow=True))
    assert game.campaign.members.get(user__username="Zoë").role == "player"


def test_someone_signed_in_joins_once(game):
    link = f"/join/{invite(game).token}/"
    game.outsider.client.get(link)
    assert game.outsider.get("play:table").status_code == 404
    for _ in range(2):
        game.outsider.client.post(link)
    assert game.campaign.members.filter(user=game.outsider.user).count() == 1


def test_an_expired_or_revoked_invitation_lets_nobody_in(game):
    expired, revoked = invite(game), invite(game)
    game.campaign.invitations.filter(pk=expired.pk).update(expires=timezone.now())
    game.storyteller.post("campaigns:revoke", revoked)
    for invitation in (expired, revoked):
        assert Client().post(f"/join/{invitation.token}/", NEWCOMER).status_code == 404


def test_an_invitation_for_a_storyteller_works_once(game):
    link = f"/join/{invite(game, role='storyteller').token}/"
    game.outsider.client.post(link)
    assert game.campaign.members.get(user=game.outsider.user).is_storyteller
    assert Client().post(link, NEWCOMER).status_code == 404


def test_a_removed_player_is_out_and_their_character_stays(game, ada):
    link = f"/join/{invite(game).token}/"
    game.storyteller.post("campaigns:remove", game.player.member)
    assert game.player.get("characters:sheet", ada).status_code == 404
    assert game.player.client.post(link).status_code == 404
    assert game.campaign.characters.get().player is None


def test_a_campaign_keeps_a_storyteller(game):
    assert "needs a Storyteller" in game.storyteller.refusal("campaigns:leave")
    [(_, objection)] = deletion_requested.send(None, user=game.storyteller.user)
    assert "only Storyteller" in objection
    game.storyteller.post("campaigns:set_role", game.player.member, role="storyteller")
    game.storyteller.post("campaigns:leave")
    assert game.campaign.members.count() == 2


def test_a_deleted_account_leaves_the_log_whole(game, ada):
    game.player.edit(ada, "person.gear", "A lamp")
    name = str(game.player.user)
    game.player.user.delete()
    assert f"Ada's gear is set to “A lamp”. 3 March 1926 · {name}" in game.storyteller.reads(
        "characters:log"
    )
