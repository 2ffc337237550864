"""Fills a site with years of games, in plain SQL: `python -m tests.support.aged PLAYS DAYS`.

A quarter as many players as plays have made them. `REGULARS` of those played a daily, a rated race
and a practice game on every day. Every play's log is the one move `s`. Release 0.1.0 can run this
file too, which gives a site to upgrade.
"""

import sys
from datetime import UTC, datetime, timedelta
from importlib.metadata import version

import django
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import NOT_PROVIDED
from django.utils import timezone

from tests.support.client import PASSWORD

GAME = "milligan-harp"
REGULARS = 6
IS_FIRST_RELEASE = version("harpsite") == "0.1.0"
NEWER_COLUMNS = {"check_at", "due_at"}


def insert(label, count, source="numbers", /, **columns):
    """Row `n` has these SQL expressions, for each `n` below `count`. The rest are defaults."""
    model, values = apps.get_model(label), []
    if IS_FIRST_RELEASE:
        columns = {name: sql for name, sql in columns.items() if name not in NEWER_COLUMNS}
    for field in model._meta.concrete_fields:
        if field.attname not in columns and not field.null and not field.db_returning:
            default = field.get_default() if field.default is not NOT_PROVIDED else ""
            columns[field.attname] = "%s"
            values.append(field.get_db_prep_save(default, connection))
    names = ", ".join(map(connection.ops.quote_name, columns))
    select = ", ".join(sql if sql == "%s" else sql.replace("%", "%%") for sql in columns.values())
    where = f"WHERE n < {count}" if count else ""
    with connection.cursor() as cursor:
        statement = (
            f"INSERT INTO {model._meta.db_table} ({names}) SELECT {select} FROM {source} {where}"
        )
        cursor.execute(statement, values)


def ago(days):
    if connection.vendor == "sqlite":
        return f"datetime('now', '-' || ({days}) || ' days')"
    return f"now() - ({days}) * interval '1 day'"


def day_ago(days):
    return f"date({ago(days)})"


def as_json(**fields):
    build = "json_object" if connection.vendor == "sqlite" else "jsonb_build_object"
    return f"{build}({', '.join(f'{name!r}, {sql}' for name, sql in fields.items())})"


def add_plays(prefix, count, **columns):
    ended = dict.fromkeys(["created_at", "started_at", "ended_at"], ago(columns.pop("age")))
    columns = {"room": f"'{prefix}' || n", **ended, **columns}
    scores = {"seq": "1", "down": "28", "best_down": "28", "best_home": "n % 100"}
    insert("plays.Play", count, id=f"'{prefix}' || n", end_reason="'resigned'", **scores, **columns)
    insert("plays.LoggedMove", count, play_id=f"'{prefix}' || n", seq="1", text="'s'", time_ms="0")


def add_entries(count, board, player, key, figures):
    fields = {"band": key, "key": key, "figures": figures}
    insert("leaderboards.Entry", count, leaderboard_id=board, player_id=player, **fields)


@transaction.atomic
def age(plays, days):
    members, races, practice = plays // 8, plays * 15 // 100, plays * 4 // 10
    a_day, today = max(plays * 3 // 10 // days, 2 * REGULARS), max(250, plays // 200)
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE r(n) AS"
            f" (SELECT 0 UNION ALL SELECT n + 1 FROM r WHERE n < {plays})"
            " SELECT n FROM r"
        )
        cursor.execute("CREATE INDEX numbers_n ON numbers (n)")

    def player(number, each):
        """The regulars take the first places of each day, and other members the rest."""
        other = f"{REGULARS} + ({number}) % {members - REGULARS}"
        is_regular = f"({number}) % {each} < {REGULARS} AND ({number}) / {each} < {days}"
        return f"'m' || CASE WHEN {is_regular} THEN ({number}) % {each} ELSE {other} END"

    password = f"'{make_password(PASSWORD)}'"
    insert("players.Player", members, id="'m' || n", username="'Member' || n", password=password)
    insert("players.Player", members, id="'g' || n", role="'guest'", nickname="'Guest'")
    insert("players.Token", members, player_id="'g' || n", digest="'d' || n")
    insert("sessions.Session", members, session_key="'s' || n", expire_date=ago(1))
    insert("replays.Review", members, id="'v' || n", record=as_json(a="1"), finding=as_json(a="1"))
    insert("plays.Deal", practice + races + days + 1, id="n + 1", game=f"'{GAME}'", seed="'s' || n")

    each = max(practice // days, 2 * REGULARS)
    listed = f"CASE WHEN n % 10 = 0 THEN {ago(1)} END"
    add_plays(
        "p",
        practice,
        kind="'practice'",
        deal_id="n + 1",
        player_id=player("n", each),
        age=f"n / {each}",
        listed_at=listed,
    )

    each = max(races // days, REGULARS) * 2
    racer, age_of_race = player("n", each), ago(f"2 * n / {each}")
    times = dict.fromkeys(["created_at", "starts_at", "finished_at"], age_of_race)
    terms = {"size": "2", "time_limit": "600", "listed": "n % 2 = 0", "state": "'finished'"}
    insert(
        "races.Race",
        races,
        id="'r' || n",
        series="'r' || n",
        deal_id=f"n + {practice + 1}",
        **terms,
        **times,
    )
    add_plays(
        "q",
        2 * races,
        kind="'race'",
        room="'r' || (n / 2)",
        deal_id=f"n / 2 + {practice + 1}",
        player_id=racer,
        age=f"n / {each}",
    )
    seats = {"race_id": "'r' || (n / 2)", "number": "n % 2 + 1", "place": "n % 2 + 1"}
    insert("races.Seat", 2 * races, play_id="'q' || n", player_id=racer, check_at="NULL", **seats)
    sources = {
        "source_id": "'p' || n",
        "runner_id": player("n", max(practice // days, 2 * REGULARS)),
    }
    insert(
        "standins.StandIn" if IS_FIRST_RELEASE else "standins.ScriptedPlay",
        races // 10,
        play_id="'q' || (20 * n + 19)",
        is_done="true",
        **sources,
    )

    insert(
        "ratings.Rating", members, id="n + 1", player_id="'m' || n", game=f"'{GAME}'", races="12"
    )
    change = dict.fromkeys(["mu_before", "mu_change", "sigma_change", "outcome"], "0")
    rival = player("n + 1 - 2 * (n % 2)", each)
    rating = f"CAST(substr({racer}, 2) AS integer) + 1"
    insert(
        "ratings.RatingChange",
        2 * races,
        play_id="'q' || n",
        rating_id=rating,
        opponent_id=rival,
        was_provisional="false",
        **change,
    )

    first_deal = practice + races + 1
    insert(
        "daily.Daily",
        days + 1,
        id="n + 1",
        game=f"'{GAME}'",
        day=day_ago("n"),
        deal_id=f"n + {first_deal}",
    )
    insert("leaderboards.Leaderboard", days + 1, id=f"'daily-{GAME}-' || {day_ago('n')}")
    for prefix, count, day, who in (
        ("t", today, "0", f"'m' || (n + {REGULARS})"),
        ("a", a_day * days, f"(n / {a_day} + 1)", player("n", a_day)),
    ):
        play_id = f"'{prefix}' || n"
        add_plays(
            prefix, count, kind="'daily'", deal_id=f"{day} + {first_deal}", player_id=who, age=day
        )
        closed = {"is_open": "false", "due_at": "NULL", "points": "n % 100"}
        insert(
            "daily.Attempt", count, daily_id=f"{day} + 1", player_id=who, play_id=play_id, **closed
        )
        score = {"home": "n % 100", "down": "28", "moves": "1", "time_ms": "0"}
        figures = as_json(**score, play=play_id, playing="false")
        board = f"'daily-{GAME}-' || {day_ago(day)}"
        add_entries(count, board, who, "(104 - n % 100) * 1000 + 28", figures)
    for board, figures in (
        (f"'all-{GAME}'", as_json(points="n % 200", days="1", wins="0")),
        (f"'ratings-{GAME}'", as_json(rating="1500", races="12", provisional="false")),
    ):
        insert("leaderboards.Leaderboard", 1, id=board)
        add_entries(members, board, "'m' || n", "-(n % 200)", figures)
    bands = "leaderboards_entry GROUP BY leaderboard_id, band"
    insert(
        "leaderboards.Band",
        None,
        bands,
        leaderboard_id="leaderboard_id",
        number="band",
        count="count(*)",
    )

    apps.get_model("plays.Deal").objects.filter(pk=first_deal).update(is_secret=True)
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE numbers")
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


def add_waiting_runs(count):
    """After `age`: so many runs that wait for a stranger."""
    first = apps.get_model("plays.Deal").objects.latest("pk").pk + 1
    runs = f"(WITH RECURSIVE r(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM r WHERE n < {count})"
    runs += " SELECT n FROM r) AS numbers"
    run, deal = "'w' || n", f"n + {first}"
    closes = "datetime('now', '+2 days')" if connection.vendor == "sqlite" else ago(-2)
    guest = "'g' || (n % 200)"
    insert("plays.Deal", count, runs, id=deal, game=f"'{GAME}'", seed=run, is_secret="true")
    terms = {"size": "2", "time_limit": "600", "start": "'any_time'", "state": "'running'"}
    times = {"starts_at": ago(1), "closes_at": closes, "due_at": closes}
    offer = {"offered_in": f"'{GAME} fair rated'", "offered_at_rating": "1400 + n % 200"}
    ids = {"id": run, "series": run, "deal_id": deal}
    insert("races.Race", count, runs, matched="true", **ids, **terms, **times, **offer)
    ended = {"started_at": ago(1), "ended_at": ago(1), "end_reason": "'resigned'"}
    play = {"kind": "'race'", "room": run, "deal_id": deal, "down": "28", "best_down": "28"}
    insert("plays.Play", count, runs, id=run, player_id=guest, **play, **ended)
    insert(
        "races.Seat",
        count,
        runs,
        race_id=run,
        play_id=run,
        player_id=guest,
        number="1",
        check_at="NULL",
    )
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


def calls(name):
    """What a regular called `name` can ask of an aged site: a method, a path, and maybe a body."""
    today = datetime.now(UTC).date()
    past, practice = today - timedelta(days=2), {"game": GAME, "seed": "vector-0"}
    pages = [
        *(
            "/",
            "/games",
            "/lobby",
            "/watch",
            "/accounts/",
            f"/players/{name}",
            f"/players/{name}?page=2",
        ),
        *("/players/Member99", "/daily", "/daily?page=5", f"/daily/{GAME}/archive"),
        *(f"/points/{GAME}/all", f"/points/{GAME}/week", f"/ratings/{GAME}"),
        *("/races/r0", "/races/r0/replay", "/plays/p0/replay", "/plays/p0/challenge"),
    ]
    reads = [
        *("/me", "/lobby", "/races/r0", "/races/r0/replay", "/plays/p0/record", "/plays/p0/replay"),
        *(f"/daily/{GAME}/{today}", f"/daily/{GAME}/{past}/replay"),
    ]
    writes = [
        ("/guests", {}),
        ("/plays", practice),
        ("/plays", {**practice, "resume": True}),
        ("/races", practice),
        ("/plays/p0/ghost", {}),
        (f"/daily/{GAME}/plays", {}),
    ]
    return [
        *(("GET", path, None) for path in pages),
        *(("GET", f"/api/v1{path}", None) for path in reads),
        *(("POST", f"/api/v1{path}", body) for path, body in writes),
    ]


if __name__ == "__main__":
    django.setup()
    with connection.cursor() as setting:
        is_sqlite = connection.vendor == "sqlite"
        # As a replica, PostgreSQL does not check foreign keys, which would take most of the time.
        quicker = "SET work_mem = '256MB'; SET session_replication_role = replica"
        setting.execute("PRAGMA cache_size = -1000000" if is_sqlite else quicker)
        age(*map(int, sys.argv[1:]))
        setting.execute("PRAGMA wal_checkpoint(TRUNCATE)" if is_sqlite else "VACUUM ANALYZE")
    if not IS_FIRST_RELEASE:
        from harpsite.statistics import analyse_large_tables

        analyse_large_tables(timezone.now())
