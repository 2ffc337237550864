"""The daily backup, its thinning, and the settings of a public site."""

from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command

from games.players.models import Player
from games.players.services import create_guest
from harpsite import environment, upkeep


def test_a_year_of_daily_backups_is_thinned_to_days_weeks_and_months():
    kept = set()
    for day in (date(2031, 1, 1) + timedelta(days=n) for n in range(365)):
        kept = upkeep.worth_keeping({*kept, day})
    assert [f"{day:%m-%d}" for day in sorted(kept)] == [
        *("10-01", "11-01", "12-01", "12-08", "12-15", "12-22"),
        *(f"12-{day}" for day in range(25, 32)),
    ]


def test_nothing_is_pruned_or_thinned_until_the_days_backup_is_made(
    transactional_db, settings, clock, tmp_path
):
    create_guest(None)
    clock(days=91)
    settings.DATA_DIR, settings.PRUNE_DAYS, settings.BACKUP_DIR = tmp_path, 90, tmp_path / "backups"
    settings.BACKUP_DIR.write_text("A file is in the way.")
    with pytest.raises(CommandError, match="File exists"):
        call_command("upkeep")
    assert Player.objects.exists()

    settings.BACKUP_DIR = tmp_path
    for name in ("harp-mine.jsonl.gz", *(f"harp-2001-01-{day}.jsonl.gz" for day in range(10, 30))):
        (tmp_path / name).touch()
    call_command("upkeep")
    assert not Player.objects.exists()
    assert len(upkeep.days_backed_up(tmp_path)) == 10
    assert (tmp_path / "harp-mine.jsonl.gz").exists()

    settings.BACKUP_DIR = tmp_path / "elsewhere"
    call_command("upkeep")
    assert len(upkeep.days_backed_up(settings.BACKUP_DIR)) == 1
    settings.BACKUP_DIR, settings.PRUNE_DAYS = None, 0
    with pytest.raises(CommandError, match="server's settings"):
        call_command("upkeep")


@pytest.mark.parametrize(
    "typed", ["xn--hrfe-loa.example", "Härfe.Example.", "https://härfe.example:443/"]
)
def test_a_domain_is_read_as_people_type_it(typed):
    assert environment.domain(typed) == "xn--hrfe-loa.example"


@pytest.mark.parametrize(
    "typed", ["a.example, b.example", "harp.example/harp", "a {", "*.example", "a:84450"]
)
def test_anything_but_one_domain_is_refused(typed):
    with pytest.raises(ValueError):  # noqa: PT011 (the settings word the message)
        environment.domain(typed)
