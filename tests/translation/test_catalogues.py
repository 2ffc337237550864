"""The catalogue tools, and the catalogues of every language that the site offers."""

import gettext

import pytest
from django.conf import settings

from tools.catalogues import faults, po_path, update
from tools.messages import SOURCES, find_messages

PAGE = """<div>
      {# Translators: A verb. #}
    <p title="{% translate "Race" context "verb" %}">{{ day|date:_("j F") }}</p>
  {% blocktranslate trimmed count cards=3 %}
    <b>One</b> card for {{ name }}
  {% plural %}
    <b>{{ cards }}</b> cards for {{ name }}
  {% endblocktranslate %}
</div>"""
GERMAN = """msgid ""
msgstr ""
"Language: de\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Stock"
msgstr "Talon"

msgctxt "verb"
msgid "Race"
msgstr "Antreten"

msgid "j F"
msgstr "j. F"

msgid "<b>One</b> card for %(name)s"
msgid_plural "<b>%(cards)s</b> cards for %(name)s"
msgstr[0] "<b>Eine</b> Karte für %(name)s"
msgstr[1] "<b>%(cards)s</b> Karten für %(name)s"
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def source(tmp_path):
    write(tmp_path / "templates" / "page.html", PAGE)
    write(tmp_path / "games" / "words.py", 'STOCK = gettext_noop("Stock")\n')
    return find_messages("django", tmp_path)


@pytest.mark.parametrize("domain", SOURCES)
def test_every_offered_language_is_complete_and_current(domain):
    source = find_messages(domain)
    assert len(source) > 100
    languages = [code for code, _ in settings.LANGUAGES if code != "en"]
    assert [(code, fault) for code in languages for fault in faults(source, code)] == []


def test_a_new_language_starts_with_every_message_untranslated(source, tmp_path):
    assert list(faults(source, "de", tmp_path)) == ["There is no django.po"]
    update(source, "de", tmp_path)
    assert [fault.partition(":")[0] for fault in faults(source, "de", tmp_path)] == [
        "Not translated"
    ] * 4
    assert "#. A verb.\n" in po_path(tmp_path, "de", "django").read_text()


def test_translations_survive_an_update_and_are_compiled(source, tmp_path):
    path = po_path(tmp_path, "de", "django")
    write(path, GERMAN)
    update(source, "de", tmp_path)
    assert list(faults(source, "de", tmp_path)) == []
    german = gettext.translation("django", tmp_path, ["de"])
    assert german.pgettext("verb", "Race") == "Antreten"
    assert "Karten für" in german.ngettext("<b>One</b> card for %(name)s", "", 2)

    write(path, path.read_text().replace("Talon", "Stapel"))
    assert list(faults(source, "de", tmp_path)) == ["django.mo is out of date"]


def test_a_reworded_message_makes_the_catalogue_stale(source, tmp_path):
    write(po_path(tmp_path, "de", "django"), GERMAN)
    update(source, "de", tmp_path)
    write(tmp_path / "games" / "words.py", 'STOCK = gettext_noop("Stocks")\n')
    source = find_messages("django", tmp_path)
    assert list(faults(source, "de", tmp_path)) == [
        "Not in the catalogue: 'Stocks'",
        "No longer in the source: 'Stock'",
    ]
    update(source, "de", tmp_path)
    assert list(faults(source, "de", tmp_path)) == ["Marked fuzzy: 'Stocks'"]


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("Karten für %(name)s", "Karten für %(Name)s", "The placeholders differ"),
        ("Karte für %(name)s", "Karte", "The placeholders differ"),
        ("<b>%(cards)s</b> Karten", "<b>Viele</b> Karten", "The placeholders differ"),
        ("<b>Eine</b>", "<b>Eine", "The markup"),
        ("Antreten", '\\"Antreten\\"', "The markup"),
    ],
)
def test_a_translation_that_could_break_a_page_is_a_fault(source, tmp_path, right, wrong, fault):
    write(po_path(tmp_path, "de", "django"), GERMAN.replace(right, wrong))
    update(source, "de", tmp_path)
    [found] = faults(source, "de", tmp_path)
    assert found.startswith(fault)
