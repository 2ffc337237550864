"""Two secret deals that differ only in hidden cards look the same, byte for byte, to everyone."""

import re
from itertools import count

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from games.contests.daily.starting import open_attempt, today
from games.contests.tournaments.creating import organise
from games.contests.tournaments.entering import join
from games.contests.tournaments.live_state import read_live_state
from games.contests.tournaments.models import Round, Tournament
from games.contests.tournaments.organising import start
from games.contests.tournaments.schemas import TournamentIn
from games.contests.tournaments.settling import settle
from games.core.deals.models import PooledDeal
from games.core.plays import topics
from games.core.plays.models import Play
from games.core.plays.reading import news_of
from games.core.terms.categories import Category
from games.engine import commitment
from games.engine.packing import pack
from games.engine.seeds import shuffle
from games.features.streams.following import read_stream
from games.players.models import Player
from tests.support.inside import MILLIGAN, begin, begin_match, make_moves, member
from tests.support.vectors import sprint

MOVES = ["4-1", "s"]
DEALT = 36 + 8


def twin_shuffle(cards, seed, number):
    order = list(shuffle(cards, "vector-0", number))
    if seed == "twin":
        order[28:35] = order[28:35][::-1]  # Beneath the top of pile 8.
        order[DEALT:] = order[DEALT:][::-1]
    return tuple(order)


def race(ann, bob):
    found, anns, bobs = begin_match(ann, bob)
    make_moves(bobs, MOVES[:1])
    return anns, [f"/races/{found.id}{tail}" for tail in ("", "/replay")]


def daily(ann, bob):
    plays = [begin(open_attempt(MILLIGAN, player).play).id for player in (ann, bob)]
    make_moves(plays[1], MOVES[:1])
    day = f"/daily/{MILLIGAN.key}/{today()}"
    return plays[0], [day + tail for tail in ("", "/replay", "/play", ".csv")]


def knockout(ann, bob):
    plan = TournamentIn(
        name="A", game=MILLIGAN.key, length="full", difficulty="fair", rounds=2, finalists=2
    )
    made = organise(ann, plan).id
    for player in (ann, bob):
        join(made, player)
    start(made, ann)
    Round.objects.filter(number=1).update(starts_at=timezone.now())
    settle(made, timezone.now())
    plays = [begin(player.plays.get()).id for player in (ann, bob)]
    make_moves(plays[1], MOVES[:1])
    tails = ("", "/play", "/projector", "/overlay", "/rounds/1", ".csv")
    return plays[0], [f"/tournaments/{made}{tail}" for tail in tails]


def tournament_frames(players):
    for made in Tournament.objects.all():
        state = read_live_state(made.id, None)
        yield from (state.about, state.leaders, state.table.frame)
        yield from (state.entry(player.id).encode() for player in players)
    yield from (read_stream(player).model_dump_json() for player in players)


def all_that_is_sent(monkeypatch, contest, seed, grade, moves, **opening):
    ids = count(1)
    monkeypatch.setattr("games.ids.get_random_string", lambda size: f"{next(ids):0{size}}")
    fields = {"game": MILLIGAN.key, "seed": seed, "grade": grade, "winning_line": f"s {seed}"}
    monkeypatch.setattr("tests.support.inside.stock_pool", lambda: None)
    with transaction.atomic():
        PooledDeal.objects.create(**fields, **opening, is_fair=True)
        players = [member("Ann"), member("Bob")]
        # The field's default holds the real `now`, which `clock` cannot stop.
        Player.objects.update(joined_at=timezone.now(), streams=True)
        for player in players:
            player.refresh_from_db()
        play, paths = contest(*players)
        if moves:
            make_moves(play, moves, stop=False)
        paths += [f"/plays/{play}{tail}" for tail in ("", "/record", "/replay", "/challenge")]
        news = news_of(Play.objects.order_by("pk"))
        sent = [frame.text for frame in news if not frame.topic.startswith(topics.SIGHT)]
        sent += tournament_frames(players)
        for player in (*players, None):
            client = Client()
            if player:
                client.force_login(player)
            for path in (*paths, "/lobby", "/players/Ann"):
                sent += [client.get(prefix + path).text for prefix in ("", "/api/v1")]
            for aid in ("hint", "solution", "rewind", "review", "ghost"):
                sent.append(client.post(f"/api/v1/plays/{play}/{aid}").text)
        transaction.set_rollback(True)
    sent = [text.replace(commitment(seed), "COMMITMENT") for text in sent]
    return [re.sub(r'csrfmiddlewaretoken" value="\w+', "", text) for text in sent]


@pytest.mark.parametrize("contest", [race, daily, knockout])
@pytest.mark.slow
def test_pages_answers_and_frames_do_not_depend_on_hidden_cards(db, clock, monkeypatch, contest):
    monkeypatch.setattr("games.engine.position.shuffle", twin_shuffle)

    def both(moves):
        deals = (("first", "easy"), ("twin", "hard"))
        return [all_that_is_sent(monkeypatch, contest, *deal, moves) for deal in deals]

    first, twin = both(MOVES)
    assert first == twin
    assert any("COMMITMENT" in text for text in first)
    first, twin = both([*MOVES, "s"])
    assert first != twin, "One more deal turns up cards that differ."


def sprint_twins():
    """Two sprints that show the same, but differ in seed, opening and the order of hidden cards."""
    known = sprint()
    position, opening = known.start().position, list(map(str, known.moves[: known.opening]))
    piles = tuple(pile._replace(down=pile.down[::-1]) for pile in position.tableau)
    twin = position._replace(tableau=piles, stock=position.stock[::-1])
    assert twin != position
    return [("first", opening, position), ("twin", opening[5:], twin)]


@pytest.mark.slow
def test_nothing_that_is_sent_depends_on_a_sprints_opening(db, clock, monkeypatch):
    monkeypatch.setattr("tests.support.inside.FULL_MILLIGAN", Category(MILLIGAN, "sprint"))

    def sprint_race(ann, bob):
        found, anns, _ = begin_match(ann, bob)
        return anns, [f"/races/{found.id}{tail}" for tail in ("", "/replay")] + [
            f"/play/{MILLIGAN.key}/sprints/{anns}",
            f"/plays/{anns}/ways-back",
        ]

    first, twin = (
        all_that_is_sent(
            monkeypatch,
            sprint_race,
            seed,
            "gentle",
            [],
            opening=" ".join(moves),
            start=pack(position),
        )
        for seed, moves, position in sprint_twins()
    )
    assert first == twin
    assert any('"length": "sprint"' in text for text in first)
