import django
from django.db.models.sql.compiler import SQLCompiler

from games.core.plays.models import Play
from games.players.models import Player
from games.runtime.prepared import Prepared
from tests.support.inside import member, practice


def test_a_prepared_read_gives_what_the_orm_would_for_each_key(db, django_assert_num_queries):
    def query(name):
        return Play.objects.filter(player__username=name, seq=1).select_related("player")

    plays = {name: practice(member(name), ["s"]) for name in ("Ann", "Bob")}
    practice(Player.objects.get(username="Ann"), [])
    prepared = Prepared(query)
    for name, play in plays.items():
        with django_assert_num_queries(1):
            [found] = prepared.all(name)
            assert (found, found.started_at, found.player.username) == (play, play.started_at, name)
    assert prepared.first("' OR 1 = 1 --") is None


def test_django_is_the_release_whose_compiler_is_patched():
    assert django.VERSION[:2] == (5, 2), (
        "Check `games/runtime/prepared.py` against this Django's compiler."
    )


def test_a_prepared_read_does_not_build_its_sql_again(db, monkeypatch):
    prepared = Prepared(lambda name: Player.objects.filter(username=name))
    ann = member("Ann")
    assert prepared.all("Bob") == []
    monkeypatch.setattr(SQLCompiler, "as_sql", None)
    assert prepared.all("Ann") == [ann], "Django no longer runs a query through `get_compiler`."
