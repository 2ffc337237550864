"""Checks of the source that reach every branch, which a walk through the site cannot."""

import re
from html.parser import HTMLParser

import pytest

from tools.catalogues import PLACEHOLDER, forms
from tools.messages import ROOT, SOURCES, find_messages, source_files

TEMPLATES = [path for path in source_files("django") if path.suffix != ".py"]
IN_ENGLISH = [ROOT / "templates" / "site" / "api.html"]
SPOKEN = {"aria-label", "title", "placeholder", "alt", "data-waiting", "data-done", "data-loading"}

TRANSLATED_OR_COMMENT = re.compile(
    r"\{% (blocktranslate|comment)\b.*?\{% end\1 %\}|\{% translate .*?%\}|\{#.*?#\}|_\(\".*?\"\)"
    r"|\{% block body_class %\}.*?\{% endblock %\}",
    re.DOTALL,
)
TAG = re.compile(r"\{%.*?%\}|\{\{.*?\}\}")
# The date format "c" is ISO 8601, which only scripts read.
ENGLISH_IN_A_TAG = re.compile(
    r"""["'][A-Z][a-z][^"']*["']|\|(?:pluralize|yesno|date:["'](?!c["']))"""
)


class Prose(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        if ("translate", "no") not in attributes:
            self.texts += [value for name, value in attributes if name in SPOKEN]

    def handle_data(self, data):
        self.texts.append(data.strip())


def english_in(template):
    rest = TRANSLATED_OR_COMMENT.sub("", template)
    in_tags = [found for tag in TAG.findall(rest) for found in ENGLISH_IN_A_TAG.findall(tag)]
    texts = Prose(TAG.sub("", rest)).texts
    return in_tags + [text for text in texts if re.search("[a-z]", text.replace("Harp", ""))]


def test_no_template_has_english_outside_a_translation_tag():
    found = {path: english_in(path.read_text()) for path in TEMPLATES if path not in IN_ENGLISH}
    assert len(found) > 50
    assert {path: english for path, english in found.items() if english} == {}


@pytest.mark.parametrize(
    "template",
    [
        "<p>{% if won %}Well done{% endif %}</p>",
        '<a aria-label="Watch {{ name }}"></a>',
        '{% include "head.html" with title="Keys" %}',
        "{{ cards|pluralize }}",
        '{{ day|date:"j M" }}',
    ],
)
def test_english_in_a_template_is_noticed(template):
    assert english_in(template)


def test_no_style_sheet_writes_words():
    sheets = [path.read_text() for path in ROOT.glob("games/static/css/*.css")]
    contents = [text for sheet in sheets for text in re.findall(r'\scontent: "(.*?)"', sheet)]
    assert contents
    assert [text for text in contents if re.search("[a-z]{2}", text)] == []


@pytest.mark.parametrize("domain", SOURCES)
def test_placeholders_have_names_and_a_plural_has_those_of_its_singular(domain):
    for message in filter(lambda message: message.id, find_messages(domain)):
        english = forms(message.id)
        assert not re.search(r"%[sd]|\{\}", "".join(english)), english
        assert set(PLACEHOLDER.findall(english[0])) <= set(PLACEHOLDER.findall(english[-1]))


def test_every_message_in_the_browsers_code_is_extracted():
    # Babel's JavaScript lexer is approximate, and skips what it cannot follow without a word.
    extracted = {message.context or forms(message.id)[0] for message in find_messages("djangojs")}
    code = "".join(path.read_text() for path in source_files("djangojs"))
    first_arguments = set(re.findall(r'\bn?p?gettext\(\s*"([^"\\]*)",?(?!\s*\+)', code))
    assert first_arguments
    assert first_arguments - extracted == set()
