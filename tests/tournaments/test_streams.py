"""The pages that follow a player."""

from games.features.streams.following import read_stream
from games.players.models import Player
from tests.support.inside import WIN, attempt_daily, begin_match, practice
from tests.support.tournaments import Night


def showing(caller):
    return read_stream(Player.objects.get(pk=caller.player.pk)).showing


def test_a_stream_goes_from_game_to_game_and_obeys_the_listing_choices(people, clock):
    organiser, ann, bob, cy, dee = people
    practising = practice(ann.player, WIN[:9], stop=False)
    assert showing(ann) is None
    ann.call("PUT", "/me/preferences", streams=True)
    assert showing(ann).play == practising.id
    clock(seconds=20)
    attempt_daily(ann.player, WIN[:9], stop=False)
    assert showing(ann).play == practising.id

    race, *_ = begin_match(ann.player, bob.player)
    assert (showing(ann).path, len(showing(ann).scores)) == (f"/races/{race.id}", 2)
    bob.call("PUT", "/me/listing", listed=False)
    assert (showing(ann), showing(bob)) == (None, None)

    clock(seconds=20)
    night = Night(clock, organiser, *people).start()
    for caller, moves in ((organiser, 120), (bob, 90), (cy, 60), (dee, 30), (ann, 9)):
        night.play(caller, moves, stop=False)
    scores = [(score.place, score.player.name) for score in showing(ann).scores]
    assert (scores, showing(cy)) == ([(1, "Org"), (3, "Cy"), (5, "Ann")], None)
    assert night.id not in showing(ann).model_dump_json()


def test_only_a_streams_pages_may_be_framed(people, client):
    for path in ("/players/Ann/live", "/players/ann/overlay", "/players/Ann", "/", "/tournaments"):
        headers = client.get(path).headers
        may_frame = path.endswith(("live", "overlay"))
        assert ("X-Frame-Options" not in headers) == may_frame
        assert ("frame-ancestors *" in headers["Content-Security-Policy"]) == may_frame
