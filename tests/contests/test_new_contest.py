from pathlib import Path

from tests.support.services import wait_until
from tests.support.vectors import moves_of


def test_a_new_contest_is_a_package_and_one_line_of_settings(start_server, account, visitor):
    root = str(Path(__file__).parents[2])
    server = start_server(DJANGO_SETTINGS_MODULE="tests.contests.settings", PYTHONPATH=root)
    ann, bob, stranger = account("Ann", server), account("Bob", server), visitor(server)

    def begin(player, seed):
        server.stock_pool(seed)
        socket = player.open_play(player.post("/time-trials", game="milligan-harp")["id"])
        assert socket.until("state")["deadline"]
        return socket

    def table():
        return [row.split(",")[1] for row in stranger.http.get("/time-trials.csv").text.split()[1:]]

    anns, bobs = begin(ann, "vector-0"), begin(bob, "vector-1")
    bobs.play(moves_of(seed="vector-1")[:40])
    assert stranger.socket(f"/plays/{anns.play_id}/watch").close_code() == 4403
    assert stranger.request("GET", f"/plays/{anns.play_id}/record").status_code == 403

    anns.play(moves_of())
    server.sql("UPDATE plays_play SET deadline = ? WHERE id = ?", server.stamp(), bobs.play_id)
    assert bobs.until("state", ended=True)["end_reason"] == "time_up"
    wait_until(lambda: table() == ["Ann", "Bob"])
    assert stranger.get(f"/plays/{anns.play_id}/record")["seed"] == "vector-0"
    assert "Time trial" in stranger.http.get("/players/Ann").text

    ann.give_password().post("/me/bot")
    assert table() == ["Bob"]
    bob.delete_account()
    assert table() == []
    assert not server.tracebacks()
