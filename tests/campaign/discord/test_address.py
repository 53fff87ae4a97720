import pytest

from campaign.discord.address import Address, parse
from campaign.words.refusals import Refusal, explain
from tests.campaign.discord.stand_in import TOKEN

ID = "223704706495545344"
PATH = f"/api/webhooks/{ID}/{TOKEN}"


@pytest.mark.parametrize(
    "pasted",
    [
        f"https://discord.com{PATH}",
        f"  https://discord.com{PATH}/ \r\n",
        f"\N{ZERO WIDTH SPACE}<https://discord.com{PATH}>\N{NO-BREAK SPACE}",
        f"https://discord.com/api/webhooks/{ID}/\n{TOKEN}",
        f"discord.com{PATH}",
        f"HTTPS://Discord.com:443{PATH}",
        f"https://discordapp.com{PATH}?wait=true",
        f"https://ptb.discord.com{PATH}",
        f"https://canary.discordapp.com{PATH}",
        f"https://discord.com/api/v10/webhooks/{ID}/{TOKEN}",
    ],
)
def test_an_address_as_it_is_pasted(pasted):
    assert parse(pasted) == Address(ID, TOKEN)


def test_a_thread():
    assert parse(f"https://discord.com{PATH}?wait=1&thread_id= 42") == Address(ID, TOKEN, "42")


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (" ", "Paste the webhook's address"),
        ("x" * 501, "too long"),
        (f"http://discord.com{PATH}", "begins with https"),
        (f"https://discord.com.example.test{PATH}", "not Discord's"),
        (f"https://notdiscord.com{PATH}", "not Discord's"),
        (f"https://discord.com@example.test{PATH}", "not Discord's"),
        (f"https://someone@discord.com{PATH}", "not Discord's"),
        (f"https://discord.com:8443{PATH}", "not Discord's"),
        (f"https://127.0.0.1{PATH}", "not Discord's"),
        (f"https://[{PATH}", "not Discord's"),
        ("https://discord.com/channels/1/2", "not to a webhook"),
        (f"https://discord.com{PATH[:-20]}", "cut short"),
        (f"https://discord.com{PATH}/github", "something after it"),
        (f"https://discord.com{PATH}/../../users", "something after it"),
        (f"https://discord.com{PATH}?thread_id=general", "one number"),
        (f"https://discord.com{PATH}?thread_id=1&thread_id=2", "one number"),
        (f"https://discord.com{PATH}?thread=1", "Only thread_id"),
    ],
)
def test_anything_else_is_refused_with_the_cause(pasted, cause):
    with pytest.raises(Refusal) as refused:
        parse(pasted)
    assert cause in explain(refused.value)
    assert "SECRET" not in explain(refused.value)
