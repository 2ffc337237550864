"""Calendars are read here by a library that did not write them."""

from datetime import timedelta

import vobject
from django.utils import timezone

from tests.support.tournaments import Caller, Night


def read(path, host="localhost"):
    calendar = vobject.readOne(Caller().http.get(path, headers={"Host": host}).text, validate=True)
    assert list(calendar.components())
    return calendar


def soon(days):
    return (timezone.now() + timedelta(days)).replace(microsecond=0)


def test_an_event_keeps_its_identity_as_it_is_moved_and_cancelled(people, clock):
    organiser, ann, *_ = people
    night = Night(clock, organiser, listed=True, starts_at=soon(1).isoformat())
    events = [read("/tournaments.ics").vevent]
    night.join(ann)
    events.append(read("/tournaments.ics", "127.0.0.1").vevent)
    organiser.call("PUT", night.path, name="Club night", starts_at=soon(2).isoformat())
    events.append(read(f"{night.path}.ics").vevent)
    organiser.call("DELETE", night.path)
    events.append(read("/tournaments.ics").vevent)
    assert len({event.uid.value for event in events}) == 1
    assert [(e.sequence.value, e.dtstart.value, e.status.value) for e in events] == [
        *[("0", soon(1), "CONFIRMED")] * 2,
        ("1", soon(2), "CONFIRMED"),
        ("2", soon(2), "CANCELLED"),
    ]


def test_a_feed_keeps_what_was_played_and_only_a_feed_has_a_name(people, clock):
    organiser, ann, *_ = people
    assert "vevent" not in read("/tournaments.ics").contents
    night = Night(clock, organiser, ann, rounds=1, listed=True)
    night.play_round((ann, 9))
    feed, single = read("/tournaments.ics"), read(f"{night.path}.ics")
    assert feed.vevent.summary.value == single.vevent.summary.value == "Club night"
    assert ["x-wr-calname" in each.contents for each in (feed, single)] == [True, False]
    Night(clock, organiser, listed=True, starts_at=soon(1).isoformat())
    assert 'href="webcal://testserver/tournaments.ics"' in ann.http.get("/tournaments").text
