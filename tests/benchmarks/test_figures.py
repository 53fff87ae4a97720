from benchmarks.figures import Figure, Target, table

SHEET, ODDS = Target("a sheet", 3), Target("odds", 5, "x faster", is_least=True)


def rows(*figures, **options):
    return table([("SQLite", figure) for figure in figures], **options).splitlines()[2:]


def test_one_slow_case_makes_its_target_a_miss_and_is_named():
    cases = Figure(SHEET, 2, case="quick"), Figure(SHEET, 3.5, "7 ms", "slow")
    assert rows(*cases) == [
        "| a sheet | ≤ 3x floor | SQLite | 3.5x floor (7 ms) | worst of 2: slow | **MISS** in 1 |"
    ]
    assert ["MISS" in row for row in rows(*cases, every=True)] == [True, False]


def test_a_target_that_is_a_least_is_missed_from_below():
    assert rows(Figure(ODDS, 5))[0].endswith("| met |")
    assert "4.9x faster" in rows(Figure(ODDS, 9), Figure(ODDS, 4.9))[0]
    assert rows(Figure(ODDS, 4.9))[0].endswith("| **MISS** |")
