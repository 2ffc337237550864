import json
from collections import Counter
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from games.engine import GAMES, Record
from games.solver import GRADES, Solution
from games.solver.grading import grade
from games.solver.practice import read_seeds
from tests.solver.endgames import MILLIGAN


def run(*arguments, errors=None):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=errors)
    return output.getvalue()


def test_solve_prints_a_winning_record():
    printed = run("solve", "endless-harp-open", " Test-1 ", "--seconds", 3600)
    record = Record.from_json(json.loads(printed))
    assert record.seed == "test-1"
    assert record.replay().status() == "won"


def test_solve_exits_1_when_undecided():
    with pytest.raises(CommandError, match="undecided") as refusal:
        run("solve", "milligan-harp", "test-1", "--seconds", "1e-9")
    assert refusal.value.returncode == 1


def test_solve_exits_1_when_lost(monkeypatch):
    # No seed is known whose whole deal can be proven lost.
    monkeypatch.setattr(
        "harpsite.management.commands.solve.solve", lambda *_, **__: Solution("lost", nodes=9)
    )
    with pytest.raises(CommandError, match="is lost") as refusal:
        run("solve", "milligan-harp", "test-1")
    assert refusal.value.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve klondike 1", "no game called"),
        ("solve milligan-harp no_good", "A seed is"),
        ("solve milligan-harp 1 --seconds 0", "above 0"),
        ("solve milligan-harp 1 --seconds nan", "above 0"),
        ("seeds klondike", "no game called"),
        ("seeds --make 0", "at least 1"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(CommandError, match=message) as refusal:
        run(*arguments.split())
    assert refusal.value.returncode == 2


@pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
@pytest.mark.slow
def test_the_published_seeds_are_proven_and_graded(rules):
    seeds = [entry for entry in read_seeds(settings.SEEDS_DIR, rules) if not entry.gentle]
    assert len({entry.seed for entry in seeds}) == len(seeds) >= 200
    grades = Counter(entry.grade for entry in seeds)
    assert all(grades[name] >= 50 for name in GRADES)
    assert f"{len(seeds)} seeds proven winnable" in run("seeds", rules.key)
    # One is enough to notice a change to the players that calls for new files.
    quickest = min(seeds, key=lambda entry: entry.panel)
    assert grade(rules, quickest.seed)[:3] == (quickest.grade, quickest.wins, quickest.panel)


@pytest.mark.slow
def test_made_seeds_pass_the_check(tmp_path):
    run("seeds", "milligan-harp", "--folder", tmp_path / "new", "--make", 1)
    report = run("seeds", "milligan-harp", "--folder", tmp_path / "new", "--regrade")
    assert "3 seeds proven winnable (1 easy, 1 medium, 1 hard)" in report
    assert "3 gentle seeds proven winnable" in report


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"moves": ["s"]}, "do not win"),
        ({"moves": ["w-f"]}, "Move 1: w-f is illegal"),
        ({"game": "endless-harp"}, "a deal of endless-harp"),
        ({"wins": 99}, "The panel finds it"),
        ({"gentle": True}, "does not find it gentle"),
    ],
)
def test_the_check_names_a_false_entry(tmp_path, change, fault):
    name = f"{MILLIGAN.key}.jsonl"
    entry = json.loads((settings.SEEDS_DIR / name).read_text().splitlines()[0])
    (tmp_path / name).write_text(json.dumps(entry | change))
    errors = StringIO()
    with pytest.raises(CommandError, match="1 of the seeds failed"):
        run("seeds", MILLIGAN.key, "--folder", tmp_path, "--regrade", errors=errors)
    assert fault in errors.getvalue()


def test_a_missing_or_broken_file_is_explained(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        run("seeds", "--folder", tmp_path)
    (tmp_path / f"{MILLIGAN.key}.jsonl").write_text("\n{")
    with pytest.raises(CommandError, match=r"milligan-harp\.jsonl:2"):
        run("seeds", "--folder", tmp_path)
