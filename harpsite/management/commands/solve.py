import json
import math
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import GAMES, EngineError, Record, clean_seed, rules_for
from games.solver import solve


class Command(BaseCommand):
    help = "Print a winning record of a deal, or say that it is lost or undecided."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
        parser.add_argument("seed", metavar="SEED")
        parser.add_argument(
            "--seconds", type=float, default=30, metavar="S", help="when to give up (default: 30)"
        )

    def handle(self, *args: str, game: str, seed: str, seconds: float, **options: Any) -> None:
        if not 0 < seconds < math.inf:
            raise CommandError("--seconds must be a number above 0.", returncode=2)
        try:
            rules, seed = rules_for(game.strip().lower()), clean_seed(seed)
        except EngineError as error:
            raise CommandError(error, returncode=2) from None
        solution = solve(rules, seed, seconds=seconds)
        searched = f"{solution.nodes:,} positions"
        if solution.verdict == "lost":
            raise CommandError(f"The deal is lost: no win in an exhaustive search of {searched}.")
        if solution.verdict == "undecided":
            raise CommandError(f"The deal is undecided after {searched}. Try more --seconds.")
        self.stdout.write(json.dumps(Record(rules, seed, solution.line).to_json()))
