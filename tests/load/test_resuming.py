"""A play resumes from its checkpoint, and a room is read once for all of its spectators."""

import asyncio
from random import Random

import pytest

from games.core.plays import checkpoints
from games.core.plays.models import Play
from games.core.plays.reading import replay_log, resume
from games.core.plays.referee import Referee
from games.core.spectating.rooms import WatchedRoom
from games.engine import GAMES, UNDO, Game
from games.runtime.live.fair_queue import Bounds, FairQueue
from tests.support.inside import WIN, begin, begin_match, make_moves, member, practice, practise


@pytest.mark.both_databases
@pytest.mark.parametrize("game", GAMES)
def test_a_checkpoint_gives_what_the_whole_log_gives(db, game):
    random, rules = Random(game), GAMES[game]
    play, played = begin(practise(member("Ann"), rules, "1")), Game.deal(rules, "1")
    Play.objects.update(veiled_among=2)
    for _ in range(40):
        moves = []
        for _ in range(random.choice([1, 1, 2, 7, 20])):
            legal = played.legal_moves()
            undoes = played.depth and (not legal or random.random() < 0.05)
            moves.append(UNDO if undoes else random.choice(legal))
            played = played.play(moves[-1])
        play = make_moves(play.id, map(str, moves), stop=False)
        (resumed, replayed), whole = resume(play), replay_log(play)
        assert len(replayed) < checkpoints.EVERY
        assert resumed.game.position == played.position
        assert resumed.news() == whole.news()


@pytest.mark.both_backends
def test_after_resuming_any_move_can_be_undone_or_sent_again(guest):
    player = guest()
    first = player.practise()
    earlier = first.play(WIN[:10])
    first.play(WIN[10:32], 11)
    first.close()
    for frames, seq in (([(3, WIN[2])], 32), (list(enumerate(["u"] * 22, 33)), 54)):
        socket = player.open_play(first.play_id)
        socket.until("state", seq=32)
        for frame in frames:
            socket.move(*frame)
        state = socket.until("state", seq=seq)
        socket.close()
    assert (state["view"], state["undoable"]) == (earlier["view"], 10)


def test_a_room_is_replayed_once_for_all_of_its_spectators(transactional_db, monkeypatch):
    race, *plays = begin_match(member("Ann"), member("Bob"))
    for play_id in plays:
        make_moves(play_id, WIN[:96], stop=False)
        contest = make_moves(play_id, WIN[96:100], stop=False).contest
    judged, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: judged.append(move) or play(game, move))

    async def join_all():
        rooms = [WatchedRoom.enter(race.id, contest) for _ in range(20)]
        presents = await asyncio.gather(*(room.present() for room in rooms))
        joining = len(judged)
        histories = await asyncio.gather(*(room.histories() for room in rooms))
        for room in rooms:
            room.leave()
        return presents, joining, histories

    presents, joining, histories = asyncio.run(join_all())
    assert (joining, len(judged)) == (2 * 4, 2 * 104)
    assert {tuple(b.topic.split(":")[0] for b in present) for present in presents} == {
        ("contest", "veiled", "veiled")
    }
    assert all(set(history) == set(plays) for history in histories)


def test_an_undo_that_needs_a_long_log_waits_its_turn_and_is_never_refused(
    transactional_db, monkeypatch
):
    play = practice(member("Ann"), WIN[:16], stop=False)
    monkeypatch.setattr("games.core.plays.referee.LIGHT_STEPS", 10)
    monkeypatch.setattr("games.runtime.live.threads._heavy", FairQueue(Bounds(0, 0, 0)))
    referee = Referee(*resume(play))
    asyncio.run(referee._read_history())
    assert referee.stored.game.play(UNDO).depth == 15
