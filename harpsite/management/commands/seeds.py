from argparse import ArgumentParser
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.engine import GAMES, Rules, UnknownGame, rules_for
from games.solver import GRADES, practice
from games.solver.practice import Entry, PracticeSeed
from games.solver.sprints import SPRINT_GRADES


class Command(BaseCommand):
    help = "Prove again that the public practice seeds can be won, or make them anew."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", metavar="GAME", help="default: every game")
        parser.add_argument("--folder", type=Path, help="default: the seeds that the site uses")
        parser.add_argument("--sprints", action="store_true", help="the practice sprints instead")
        job = parser.add_mutually_exclusive_group()
        job.add_argument("--regrade", action="store_true", help="also check each grade (slow)")
        job.add_argument(
            "--make",
            type=int,
            metavar="N",
            help="replace them with N of each grade; full games also get 3N gentle ones",
        )

    def handle(
        self,
        *args: str,
        games: list[str],
        folder: Path | None,
        regrade: bool,
        make: int | None,
        sprints: bool = False,
        **options: Any,
    ) -> None:
        if make is not None and make < 1:
            raise CommandError("--make must be at least 1.", returncode=2)
        try:
            chosen = [rules_for(key.strip().lower()) for key in games or GAMES]
        except UnknownGame as error:
            raise CommandError(error, returncode=2) from None
        folder, faults = folder or settings.SEEDS_DIR, 0
        for rules in chosen:
            try:
                if sprints:
                    faults += self._sprints(folder, rules, make, regrade)
                elif make:
                    self._make(folder, rules, make)
                else:
                    faults += self._check(folder, rules, regrade)
            except (OSError, ValueError) as error:
                raise CommandError(error) from None
        if faults:
            raise CommandError(f"{faults} of the seeds failed.")

    def _make(self, folder: Path, rules: Rules, each_grade: int) -> None:
        gentle = islice(practice.make_gentle_seeds(rules), each_grade * len(GRADES))
        making = chain(practice.make_seeds(rules, each_grade), gentle)
        total = 2 * each_grade * len(GRADES)
        seeds = list(tqdm(making, rules.key, total, unit="seed", disable=None))
        practice.write_seeds(folder, rules, seeds)
        self._report(rules, seeds)

    def _check(self, folder: Path, rules: Rules, regrade: bool) -> int:
        """Say what is wrong with a game's seeds, and count the faults."""
        seeds = practice.read_seeds(folder, rules)
        self._report(rules, proven := self._proven(rules, seeds, regrade))
        return len(seeds) - len(proven)

    def _sprints(self, folder: Path, rules: Rules, make: int | None, regrade: bool) -> int:
        if make:
            total = make * len(SPRINT_GRADES)
            making = tqdm(practice.make_sprints(rules, make), rules.key, total, disable=None)
            practice.write_seeds(folder / practice.SPRINTS_FOLDER, rules, making)
        sprints = practice.read_sprints(folder, rules)
        proven = self._proven(rules, sprints, regrade)
        self.stdout.write(f"{rules.key}: {len(proven)} sprints proven winnable")
        return len(sprints) - len(proven)

    def _proven(self, rules: Rules, seeds: list[Entry], regrade: bool) -> list[Entry]:
        proven = []
        for entry in tqdm(seeds, rules.key, unit="seed", disable=None):
            if fault := practice.fault_in(rules, entry, regrade=regrade):
                self.stderr.write(f"{rules.key} {entry.seed}: {fault}")
            else:
                proven.append(entry)
        return proven

    def _report(self, rules: Rules, seeds: list[PracticeSeed]) -> None:
        counts = Counter(entry.grade for entry in seeds if not entry.gentle)
        grades = ", ".join(f"{counts[grade]} {grade}" for grade in GRADES)
        self.stdout.write(f"{rules.key}: {counts.total()} seeds proven winnable ({grades})")
        if gentle := len(seeds) - counts.total():
            self.stdout.write(f"{rules.key}: {gentle} gentle seeds proven winnable")
