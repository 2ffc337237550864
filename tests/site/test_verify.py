import json
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from games.engine import BadRecord, commitment
from games.features.replays.uploads import read_upload
from tests.support.server import HARPSITE, site_environment
from tests.support.vectors import VECTORS, VECTORS_FILE

RECORD = {"format": 1, "game": "milligan-harp", "seed": "vector-0", "moves": ["4-1", "s"]}
LINE = json.dumps(RECORD)


@pytest.fixture
def verify(tmp_path):
    def run(content, *flags):
        path = tmp_path / "saved.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        output, code = StringIO(), 0
        try:
            call_command("verify", str(path), *flags, stdout=output, stderr=output)
        except SystemExit as stop:
            code = stop.code
        lines = output.getvalue().splitlines()
        return code, [json.loads(line) for line in lines] if flags else lines

    return run


def changed(**fields):
    return json.dumps({**RECORD, **fields})


def test_reports_the_final_position_of_each_record(verify):
    code, reports = verify(VECTORS_FILE.read_bytes(), "--json")
    assert code == 0
    for report, vector in zip(reports, VECTORS, strict=True):
        expect = vector["expect"]
        assert [report[key] for key in ("status", "home", "view")] == [
            expect[key] for key in ("status", "home", "view")
        ]
        assert report["legal"] == expect["legal"][-1].split()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + LINE,
        LINE.encode("utf-16"),
        f"\r\n\r\n{LINE}\r\n\r\n",
        json.dumps(RECORD, indent=2).replace("\n", "\r\n"),
        LINE.upper(),
        f"[{LINE}]",
        json.dumps({"page": 1, "records": [RECORD]}),
        f"```json\n{json.dumps(RECORD, indent=2)}\n```\n",
        changed(seed=" Vector-0 ", moves=[" 4-1", "S "], records=[{}], times_ms=[0, 1.0]),
    ],
    ids=["bom", "utf-16", "blanks", "indented", "capitals", "list", "page", "fenced", "untidy"],
)
def test_reads_records_as_people_save_them(verify, saved):
    code, [report] = verify(saved, "--json")
    assert (code, report["view"]) == (0, verify(LINE, "--json")[1][0]["view"])


def test_a_number_is_a_seed(verify):
    assert verify(changed(seed=42, moves=[])) == verify(changed(seed="42", moves=[]))


@pytest.mark.parametrize(
    ("saved", "move", "cause"),
    [
        (changed(moves=["4-1", "4-1"]), 2, "4-1 is illegal. Piles build down"),
        (changed(moves=["s", "4-1x1"]), 2, "'4-1x1' is not a move"),
        (changed(moves=["u", "nonsense"]), 1, "no move to undo"),
        (changed(moves=[None]), 1, "is not a move"),
        (changed(moves="4-1 s"), None, "must be a list"),
        (changed(game="klondike"), None, "no game called 'klondike'"),
        (changed(seed=1.5), None, "text or a whole number"),
        (changed(format=2), None, "Only format 1"),
        (changed(times_ms=[1]), None, "1 times for 2 moves"),
        ('{"format": 1}', None, "no 'game' or 'seed' or 'moves'"),
        (LINE[:-5], None, "not JSON"),
        ("[" * 100_000, None, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\xff", None, "not JSON"),
        (LINE.replace('"', "\u201c"), None, "Line 1 has curly quotation marks"),
        ("7", None, "A record is a JSON object"),
        ("\n", None, "empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_names_the_move_and_the_cause(verify, saved, move, cause):
    code, [report] = verify(saved, "--json")
    assert (code, report["move"]) == (1, move)
    assert cause in report["error"]


def test_a_bad_record_does_not_hide_the_others(verify):
    code, lines = verify(f"{LINE}\n\n{changed(moves=['1-2'])}\n{LINE}\n")
    assert code == 1
    assert [line.split("saved.json")[1][:16] for line in lines] == [
        ":1: milligan-har",
        ":3: move 1: 1-2 ",
        ":4: milligan-har",
    ]


def test_a_broken_file_gets_one_message_with_the_line_and_the_cause(verify):
    saved = f"{LINE}\r\n" + '{\r\n"bad": }\r\n' * 3000 + LINE
    code, [good, fault] = verify(saved, "--json")
    assert (code, good["status"], fault["line"]) == (1, "playing", 2)
    assert fault["error"] == "This is not JSON: Expecting value at line 3, column 8."
    with pytest.raises(BadRecord, match="at line 3, column 8"):
        read_upload(saved.encode(), 5)


@pytest.mark.parametrize(
    "program", [[HARPSITE], [sys.executable, Path(__file__).parents[2] / "manage.py"]]
)
@pytest.mark.slow
def test_runs_from_a_shell_on_standard_input_and_a_missing_file(program, tmp_path):
    done = subprocess.run(
        [*program, "verify", "-", "absent.json"],
        input=LINE,
        env=site_environment(tmp_path),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stdout == "standard input:1: milligan-harp vector-0: playing, 0 cards home\n"
    assert done.stderr == "absent.json: The file cannot be read: No such file or directory.\n"


def test_a_commitment_is_checked_if_the_record_has_one(verify):
    true, false = changed(commitment=commitment("vector-0").upper()), changed(commitment="0" * 64)
    _, reports = verify(f"{LINE}\n{true}\n{false}", "--json")
    assert [report.get("commitment_matches") for report in reports] == [None, True, False]
    assert "does NOT match" in verify(false)[1][0]
