"""Each kind of contest behind one interface, so that one suite can test them all."""

from django.utils import timezone

from games.contests.daily.settling import publish_seeds
from games.contests.daily.starting import open_attempt, today
from games.contests.races.creating import create_race
from games.contests.races.starting import set_ready
from games.core.plays import progress
from games.core.plays.reading import find_play
from games.core.terms.values import Terms
from tests.support.inside import MILLIGAN, begin, member, run_jobs, settle_due, stock_pool
from tests.support.tournaments import Caller, Night


class Kind:
    """One listed contest, on a deal that `WIN` wins. Making it does not start it."""

    def __init__(self, clock, players):
        self.clock, self.players = clock, players

    def start(self):
        """Everyone sees their cards. This returns their plays' ids."""
        raise NotImplementedError

    def wait(self, **how_long):
        for now in (self.clock(**how_long), self.clock(milliseconds=50)):
            settle_due(now)
        publish_seeds(now)
        run_jobs("results")

    def finish(self):
        self.wait(days=1)

    def standings(self):
        return Caller().call("GET", self.path)["standings"]

    def places(self):
        return [(row["place"], row["player"]["id"]) for row in self.standings()]

    def what_strangers_read(self):
        """The text of everything that somebody with no private link can open."""
        paths = ["/api/v1/lobby", *self.public_paths]
        paths += [f"/players/{player.username}" for player in self.players]
        answers = [Caller().http.get(path) for path in paths]
        assert {answer.status_code for answer in answers} == {200}
        return "".join(answer.text for answer in answers)


class RaceKind(Kind):
    key, public_paths = "race", ()

    def __init__(self, clock, players):
        super().__init__(clock, players)
        stock_pool()
        self.race = create_race(Terms(game=MILLIGAN.key), players, size=len(players), listed=True)
        self.path = f"/races/{self.race.id}"

    def count_down(self):
        for player in self.players:
            set_ready(self.race.id, player)

    def start(self):
        self.count_down()
        self.wait(seconds=3)
        return [seat.play_id for seat in self.race.seating()]

    def key_to(self, play_id):
        return self.race.id


class RoundKind(Kind):
    key = "tournament"

    def __init__(self, clock, players):
        super().__init__(clock, players)
        self.organiser = Caller(member(f"Organiser-of-{players[0].username}"))
        self.night = Night(clock, self.organiser, *map(Caller, players), rounds=1, listed=True)
        self.path = f"{self.night.path}/rounds/1"
        self.public_paths = [self.path, f"/api/v1{self.path}"]

    def count_down(self):
        self.organiser.call("POST", f"{self.night.path}/start")
        self.wait(milliseconds=50)

    def start(self):
        self.count_down()
        self.wait(seconds=3)
        return [self.night.open_board(Caller(player)).id for player in self.players]

    def places(self):
        """Once it is over, the tournament's table has to agree with its only round."""
        places, whole = super().places(), self.night.report()
        if whole["state"] == "finished":
            table = [(s["place"], s["player"]["id"]) for s in whole["standings"] if s["points"]]
            assert sorted(table) == sorted(places)
        return places

    def key_to(self, play_id):
        return play_id


class DailyKind(Kind):
    key = "daily"

    def __init__(self, clock, players):
        super().__init__(clock, players)
        stock_pool()
        self.path = f"/daily/{MILLIGAN.key}/{today()}"
        self.public_paths = [self.path, f"{self.path}.csv", f"/api/v1{self.path}"]
        self.plays = [open_attempt(MILLIGAN, player).play_id for player in players]

    def start(self):
        plays = [begin(find_play(play_id)).id for play_id in self.plays]
        progress.tell_contests(timezone.now())
        return plays

    def key_to(self, play_id):
        return play_id


KINDS = [RaceKind, RoundKind, DailyKind]
