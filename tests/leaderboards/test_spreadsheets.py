import csv

import pytest
from django.utils import translation

from games.core.leaderboards.posting import Result, post
from games.core.leaderboards.reading import Ranking
from games.core.leaderboards.showing import download
from tests.support.inside import member


def sheet(rf, name, language="en"):
    post("test", member(name).id, Result(0, 0, {"points": 7}))
    with translation.override(language.partition("-")[0]):
        request = rf.get("/", headers={"Accept-Language": language})
        data = download(request, Ranking("test"), ["points"]).content
    assert data.startswith(b"\xef\xbb\xbf")
    return data.decode("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    "name", ["=1+1", "+a", "-a", "@a", "\t=a", "007", "1e5", "TRUE", "wahr", "Mar-1", "1 Mai"]
)
def test_a_name_that_a_spreadsheet_would_interpret_stays_text(db, rf, name):
    assert list(csv.reader(sheet(rf, name))) == [
        ["place", "name", "points"],
        ["1", f"'{name}", "7"],
    ]


@pytest.mark.parametrize(
    "name", ["Ann", "Mary", "truest", "Julia92", "Jürgen", "_x", "3PO", "A; B"]
)
def test_an_ordinary_name_is_left_alone(db, rf, name):
    assert list(csv.reader(sheet(rf, name)))[1] == ["1", name, "7"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["Ana;=1+1", "Ana,=1+1", 'Ana;"=1+1'])
def test_no_cell_is_a_formula_whichever_separator_its_reader_expects(db, rf, name, language):
    lines = sheet(rf, name, language)
    cells = [cell for mark in ",;" for row in csv.reader(lines, delimiter=mark) for cell in row]
    assert not [cell for cell in cells if cell.lstrip('"').startswith("=")]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en-DE", ["place,name,points", "1,Jürgen,7"]),
        ("de-AT", ["Platz;Spieler;Punkte", "1;Jürgen;7"]),
        ("es-ES", ["Puesto;Nombre;Puntos", "1;Jürgen;7"]),
        ("es-MX", ["Puesto,Nombre,Puntos", "1,Jürgen,7"]),
    ],
)
def test_it_has_the_separator_that_the_readers_spreadsheet_expects(db, rf, language, lines):
    assert sheet(rf, "Jürgen", language) == lines
