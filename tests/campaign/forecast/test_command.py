import json
import subprocess
import sys
from pathlib import Path

import pytest

from campaign.cli import main
from tests.sanity_rules.sanity import icepool_model as model
from tests.sanity_rules.sanity.icepool_model import Meet, Mortal


@pytest.mark.parametrize(
    ("line", "mortal", "steps"),
    [
        ("1/6 --current 3", Mortal(3, 3), [Meet("a", 1, 6)]),
        ("1/4 1/4 --current 7 --base 4", Mortal(7, 4), [Meet("a", 1, 4), Meet("b", 1, 4)]),
        ("rat=1/4 --current 7 --wits 4 Rat=1/4", Mortal(7, 7, 4), [Meet("a", 1, 4)] * 2),
        ("1=1/4 1/4 --current 7", Mortal(7, 7), [Meet("a", 1, 4), Meet("b", 1, 4)]),
        ("0/10+2 --current 5 --lore 3", Mortal(5, 5, 2, 3), [Meet("a", 0, 10, 2)]),
        ("0/10+2 --current 5 --lore 3 --mythos", Mortal(5, 5, 2, 3), [Meet("a", 0, 10, 2, True)]),
    ],
)
def test_json_gives_the_final_sanity_and_the_worst_state(capsys, line, mortal, steps):
    assert main(["odds", *line.split(), "--json"]) == 0
    sanity = dict.fromkeys(map(str, range(mortal.current + 1)), 0)
    state = dict.fromkeys(model.STATES, 0)
    for (worst, current), chance in model.story(mortal, steps).items():
        sanity[str(current)] += chance
        state[model.STATES[worst]] += chance
    assert json.loads(capsys.readouterr().out) == {
        "sanity": pytest.approx(sanity, abs=1e-9),
        "state": pytest.approx(state, abs=1e-9),
    }


def test_the_table(capsys):
    assert main(["odds", "1/6", "--current", "3"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"0 22% #######", "Permanently Insane 22%", "Expected loss: 1.31"} <= set(lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7/3 --current 5", "the first number must be from 0 to the second"),
        ("ghoul --current 5", "“ghoul” is not a Sanity Factor"),
        ("ghoul=1/6 ghoul=0/4 --current 5", "“ghoul” is given as both 1/6 and 0/4"),
        ("1/6 --current 9 --lore 2", "Mythos Lore 2 leaves 8 dots"),
        ("1/6 " * 101 + "--current 5", "100 steps at most"),
    ],
)
def test_a_refusal_names_its_cause(capsys, line, cause):
    assert main(["odds", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert not out


def test_a_number_out_of_range_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["odds", "1/6", "--current", "11"])
    assert "--current: must be from 0 to 10, not 11" in capsys.readouterr().err


def test_it_starts_without_django():
    script = (
        "import sys; from campaign.cli import main; main(['odds', '1/6', '--current', '3']); "
        "sys.exit('django' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_refusal_is_worded_without_brinks_settings():
    script = (
        "import sys; from campaign.cli import main; main(['odds', '7/3', '--current', '3']); "
        "sys.exit('campaign.settings' in sys.modules or 'tests.settings' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert done.stderr.startswith(b"brink odds: In the Factor 7/3, the first number must be")


def test_the_example_in_the_docs(capsys):
    page = (Path(__file__).parents[3] / "docs" / "odds.md").read_text(encoding="utf-8")
    line, output = page.split("$ brink ")[1].split("```")[0].split("\n", 1)
    assert main(line.split()) == 0
    assert capsys.readouterr().out == output
