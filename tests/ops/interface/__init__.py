"""What outside programs may rely on, as one fact a line: `python -m tests.ops.interface`.

A line is `subject: promise`, which later releases must keep, or `subject! demand`, which they may
drop but may not add to a subject that exists already.
"""

import re

from tests.ops.interface import operating, python_names, wire


def facts():
    return {*python_names.facts(), *operating.facts(), *wire.facts()}


def breaks(released, current):
    """Each way in which a program written against `released` could now fail."""
    before, now = _subjects(released), _subjects(current)
    gone = [f"gone: {subject}" for subject in before - now]
    lost = [f"lost: {fact}" for fact in released - current if _is(":", fact, now)]
    return sorted([*gone, *lost, *(f"new: {f}" for f in current - released if _is("!", f, before))])


def _split(fact):
    return re.match(r"(.*?)([:!]) ", fact).groups()


def _subjects(facts):
    return {_split(fact)[0] for fact in facts}


def _is(mark, fact, subjects):
    subject, its_mark = _split(fact)
    return its_mark == mark and subject in subjects
