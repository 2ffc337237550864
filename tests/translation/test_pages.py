"""Pages in a language other than English, and how the pseudo-locale's text is judged."""

import re
from html import unescape

import pytest
from django.core.exceptions import ValidationError
from django.template import engines
from django.utils import translation

from games.contests.races.creating import open_race
from games.core.terms.values import Terms
from games.players.usernames import new_username
from tests.support.inside import member
from tests.translation import pseudo


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    pseudo.write_catalogues(folder)
    return folder


@pytest.fixture
def in_pseudo(settings, locales):
    """Offers the pseudo-locale, and gives the headers that ask for it."""
    settings.LANGUAGES = [*settings.LANGUAGES, (pseudo.LANGUAGE, "Pseudo")]
    settings.LOCALE_PATHS = [locales]
    yield {"accept-language": pseudo.LANGUAGE}
    translation.deactivate()


def test_the_site_itself_does_not_offer_the_pseudo_locale(db, client):
    page = client.get("/lobby", headers={"accept-language": pseudo.LANGUAGE}).text
    assert '<html lang="en"' in page


def test_only_a_page_not_in_english_loads_the_catalogue_and_before_any_module(
    db, client, in_pseudo
):
    page = client.get("/lobby", headers=in_pseudo).text
    assert f'<html lang="{pseudo.LANGUAGE}"' in page
    assert page.index('<script src="/words.js?') < page.index('type="module"')
    assert "words.js" not in client.get("/lobby").text


def test_a_name_in_a_translated_sentence_is_escaped(db, client, in_pseudo):
    path = open_race(member('"><b>'), Terms(game="milligan-harp"), seed="1").get_absolute_url()
    assert "⟦⟪&quot;&gt;&lt;b&gt;⟫ invites you" in client.get(path, headers=in_pseudo).text


@pytest.mark.parametrize(
    ("language", "label", "shown"),
    [("en", "New Password", "New password"), ("de", "Neues Passwort", "Neues Passwort")],
)
def test_only_an_english_label_loses_its_capitals(language, label, shown):
    template = engines["django"].from_string("{{ label|sentence_case }}")
    with translation.override(language):
        assert template.render({"label": label}) == shown


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("⟦⟪Ann⟫ plays ⟪⟦Milligan Harp⟧⟫⟧ · Harp", None),
        ("⟦You won.⟧ ⟦You are ⟪3⟫ of ⟪9⟫.⟧", None),
        ("⟦Fits ⟪⟦pile ⟪1⟫⟧⟦, ⟧⟦pile ⟪2⟫⟧⟫.⟧", None),
        ("Ann ⟦(you)⟧", None),
        ("Undo", "Not from a catalogue"),
        ("⟦Winnable, ⟪easy⟫⟧", "Not from a catalogue"),
        ("Ann v Ann", "Not from a catalogue"),
        ("⟦Undo⟧ ⟦on⟧", "Pieced together"),
        ("Ann ⟦wins⟧", "Pieced together"),
        ("⟦Deal⟧ 42", "Pieced together"),
        ("⟦You w", "An entry is cut short"),
    ],
)
def test_what_counts_as_a_fault(text, fault):
    assert pseudo.fault_in(text, ["Ann"]) == fault


def test_the_catalogue_is_kept_for_good_only_at_the_address_of_its_own_text(db, client):
    page = client.get("/lobby", headers={"Accept-Language": "de"}).text
    address = unescape(re.search(r'"(/words.js[^"]+)', page)[1])
    words = client.get(address, headers={"Accept-Language": "es"})
    assert "Talon" in words.text
    assert "immutable" in words["Cache-Control"]
    assert client.get(f"{address}0")["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("name", ["Gast", "GeistVonAnna", "Meisterbot", "Tú", "fantasma_de_Ana"])
def test_a_username_cannot_read_as_a_label_in_another_language(name):
    with pytest.raises(ValidationError):
        new_username(name)
