"""Those who play apart through faults: two at any time, told by push, and one offline."""

from contextlib import ExitStack, suppress
from datetime import timedelta
from secrets import token_hex

from tests.faults.company import Visitor, answer
from tests.faults.crowd import GAME, SEED, Racer, script
from tests.support.client import Client
from tests.support.services import wait_until

FIRST_TURN_MOVES, MOVES_AN_UPLOAD, MOVES_A_GAME = 40, 7, 70
STILL_LOOKING = timedelta(seconds=30)


class Turns(Visitor):
    """The second racer starts once the first has stopped."""

    def __init__(self, servers, doors, push):
        super().__init__()
        self.clients = [Client(server).as_guest() for server in (servers[0], servers[-1])]
        first, self.browser = self.clients[0], token_hex(8)
        first.call("PUT", "/me/push", **push.subscription(self.browser))
        race = first.post("/races", game=GAME, seed=SEED, start="any_time", time_limit=3600)
        self.path = f"/races/{race['id']}"
        self.racers = [
            Racer(doors, client.post(f"{self.path}/join")["play"], client.headers)
            for client in self.clients
        ]
        self.is_finishing = False

    def step(self):
        for client, racer in zip(self.clients, self.racers, strict=True):
            # A turn whose start fell in an outage waits, and its page offers to play it again.
            is_ready = not racer.states and answer(client, "POST", f"{self.path}/ready")
            if is_ready and not racer.ident:
                racer.is_moving = False
                racer.start()
            is_first = racer is self.racers[0]
            is_done = racer.acknowledged >= (FIRST_TURN_MOVES if is_first else 1)
            is_done = is_done and (is_first or self.is_finishing)
            racer.is_moving, racer.is_resigning = bool(racer.states) and not is_done, is_done
            if not racer.states.get(racer.play_id, {}).get("ended"):
                return


class Commuter(Visitor):
    """Uploads each game as it grows, whether or not the last upload was answered."""

    def __init__(self, servers):
        super().__init__()
        self.clients = [Client(server) for server in servers]
        self.player = self.clients[0].as_guest().player["id"]
        self.clients[-1].headers = self.clients[0].headers
        self.key, self.made, self.keys, self.stored = token_hex(12), 0, set(), {}

    def step(self):
        self.made = min(self.made + MOVES_AN_UPLOAD, MOVES_A_GAME)
        game = {"id": self.key, "game": GAME, "seed": SEED, "moves": script()[: self.made]}
        self.keys.add(self.key)
        self.clients.reverse()
        is_over = self.made == MOVES_A_GAME
        if self.leaving.wait(1):
            return
        if play := answer(self.clients[0], "POST", "/offline-plays", **game, stopped=is_over):
            assert self.stored.setdefault(self.key, (play["id"], 0))[0] == play["id"]
            self.stored[self.key] = play["id"], self.made
            if is_over:
                self.key, self.made = token_hex(12), 0


class Absentees(ExitStack):
    def __init__(self, servers, doors, push):
        super().__init__()
        self.server, self.push = servers[0], push
        self.turns, self.commuter = Turns(servers, doors, push), Commuter(servers)
        for each in (self.turns, self.commuter, *self.turns.racers):
            self.callback(each.leaving.set)
        self.turns.start()
        self.commuter.start()

    def finish_and_check(self):
        """Gives the numbers of acknowledged moves, uploaded games and pushed results."""
        turns, commuter, server = self.turns, self.commuter, self.server
        turns.is_finishing = True
        commuter.leaving.set()
        commuter.join()
        with suppress(AssertionError):
            wait_until(lambda: turns.fault or turns.racers[-1].results, 90)
        assert (turns.fault, commuter.fault) == (None, None)
        race = Client(server).get(turns.path)
        assert turns.racers[-1].results, (race, [racer.states for racer in turns.racers])
        assert all(result == race["standings"] for result in turns.racers[-1].results)
        # Whoever stopped a moment ago is taken to be on the page, and gets no push.
        [(away,)] = server.sql(
            "SELECT race.finished_at - play.ended_at FROM races_race race, plays_play play "
            "WHERE race.id = ? AND play.id = ?",
            race["id"],
            turns.racers[0].play_id,
        )
        if is_owed_a_push := away >= STILL_LOOKING:
            wait_until(lambda: any("result" in text for text in self.push.texts(turns.browser)), 90)

        own = server.sql("SELECT id FROM plays_play WHERE player_id = ?", commuter.player)
        assert len(commuter.stored) <= len(own) <= len(commuter.keys)
        promised = [*commuter.stored.values(), *((r.play_id, r.acknowledged) for r in turns.racers)]
        unpacked = (
            "SELECT 1 FROM plays_play WHERE id = ? AND ended_at IS NOT NULL AND packed_at IS NULL"
        )
        for play_id, count in promised:
            wait_until(lambda key=play_id: not server.sql(unpacked, key), 90)
            stored = server.log_of(play_id)
            assert (stored, len(stored) >= count) == (script()[: len(stored)], True)
        assert [racer.faults for racer in turns.racers] == [[], []]
        return sum(count for _, count in promised), len(commuter.stored), is_owed_a_push
