"""Names as people really type and paste them, and names that are meant to mislead."""

import random
import unicodedata
from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from games.contests.races.creating import open_race
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.core.leaderboards.spreadsheets import write
from games.core.terms.values import Terms
from games.features.bot_races.ghosts import race_a_ghost
from games.players.models import Player
from games.players.names import clean_description, clean_name, random_name
from games.players.services import create_guest, rename_guest
from games.players.usernames import as_stored, new_username
from games.runtime.refusals import Refusal
from tests.support.forms import log_in, sign_up
from tests.support.inside import member, race_to_a_result

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
IVAN = "\u0418\u0432\u0430\u043d"


@pytest.mark.parametrize(
    "name",
    [
        "\u3164",
        "\u2800\u2800",
        "\uffa0 \u115f",
        "\u200b",
        "\u0301",
        "\ufe0f",
        "\U000e0041",
        "\ufffc",
    ],
)
def test_a_name_with_nothing_to_see_is_refused(name):
    with pytest.raises(Refusal, match=r"1 to 40|can be seen"):
        clean_name(name)


@pytest.mark.parametrize(
    "name",
    [
        f"Ann {SCOTLAND}",
        "\u2764\ufe0f",
        "1\ufe0f\u20e3",
        "\U0001fae9",
        "\u0645\u06cc\u200c\u0631\u0648",
        "A\u3164",
    ],
)
def test_what_emoji_and_scripts_need_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffAnn",
        "Ann\u200b",
        "\u200eAnn\u200f",
        "\u2068Ann\u2069",
        "\u202aAnn\u202c",
        "An\xadn\ufffc\n",
    ],
)
def test_what_a_phone_or_a_paste_adds_unseen_is_dropped(typed):
    assert clean_name(typed) == "Ann"


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        (IVAN, IVAN.upper()),
        ("Jos\xe9", "JOSE\u0301"),
        ("\u5c71\u7530", "\u200e\u5c71\u7530 "),
        ("\u0905\u0928\u093f\u0932", "\u0905\u0928\u093f\u0932"),
        ("Ann", "\uff41nn\u200b"),
    ],
)
def test_a_username_in_any_script_works_however_it_is_typed(client, db, name, typed):
    assert sign_up(client, name).status_code == 302
    client.logout()
    assert "Someone has that name" in sign_up(client, typed).text
    assert log_in(client, typed).status_code == 302
    assert client.get(f"/players/{typed}").context["player"].username == name
    assert write([], [[1, name]], ",").endswith(f"1,{name}\r\n")


@pytest.mark.parametrize(
    ("taken", "wanted", "is_free"),
    [
        ("pace", "\u0440\u0430\u0441\u0435", False),
        ("BOB", "\u0412\u041e\u0412", False),
        ("Ali", "AIi", False),
        ("modem", "modern", False),
        ("Ann", "\u0391nn", False),
        ("Ann", "Y\u043eu", False),
        ("Ann", "Str\u043engB\u043et", False),
        ("Jose", "Jos\xe9", True),
        ("Ivan", IVAN, True),
        ("p12", "p13", True),
    ],
)
def test_a_look_alike_of_a_name_is_refused(client, db, taken, wanted, is_free):
    member(taken)
    assert (sign_up(client, wanted).status_code == 302) == is_free


def test_look_alikes_that_an_earlier_release_accepted_both_log_in(client, db):
    for name in ("Ali", "AIi"):
        Player.objects.create_user(name, name * 4)
    for name in ("Ali", "AIi"):
        log_in(client, name, name * 4)
        assert client.get("/api/v1/me").json()["name"] == name
        client.logout()


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_twenty_guests_who_type_no_name_seldom_share_one(language, monkeypatch):
    monkeypatch.setattr("secrets.choice", random.Random(1).choice)
    with translation.override(language):
        clubs = [[random_name() for _ in range(20)] for _ in range(200)]
    assert sum(len(set(names)) < len(names) for names in clubs) <= 10
    assert all(clean_name(name) == name for names in clubs for name in names)


def test_a_guests_new_name_leaves_their_old_results_alone(client, db):
    guest = create_guest("Ann")
    race = race_to_a_result(guest, member("Bob"))
    waiting, run = open_race(guest, Terms(game=race.game), seed="1"), race.seating()[0].play_id
    for name in ("Bob is a fool", "Cy"):
        rename_guest(guest, name)
    texts = [
        *(client.get(f"/api/v1/races/{race.id}{part}").text for part in ("", "/replay")),
        *(client.get(f"/plays/{run}/{page}").text for page in ("challenge", "replay")),
        report(race_a_ghost(run, member("Dee"))).racers[1].player.name,
    ]
    assert [("Ann" in text, '"Cy"' in text or "fool" in text) for text in texts] == [
        (True, False)
    ] * 5
    assert report(find_race(waiting.id)).racers[0].player.name == "Cy"
    assert "Cy (guest) invites you" in client.get(f"/races/{waiting.id}").text


def test_a_space_in_a_username_is_named_as_the_fault(client, db):
    assert "has no spaces" in sign_up(client, "Ann Lee").text


@pytest.mark.parametrize("clean", [clean_name, clean_description, as_stored, new_username])
def test_a_huge_text_is_never_normalised(clean, monkeypatch):
    """Composing accents takes time by the square of their number."""
    normalise, sizes = unicodedata.normalize, []
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: sizes.append(len(text)) or normalise(form, text[:999]),
    )
    with suppress(Refusal, ValidationError):
        assert len(clean("a" + "\u0301\u0316" * 125_000)) < 200
    assert max(sizes, default=0) < 200
