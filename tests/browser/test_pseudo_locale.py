"""A walk through the site in the pseudo-locale, on which no English may show."""

import re
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import PASSWORD, Client, quick_match
from tests.support.pages import as_client, await_cards, felt_of
from tests.support.services import wait_until
from tests.support.sites import SQLITE
from tests.support.tournaments import plan
from tests.support.vectors import moves_of
from tests.translation import pseudo
from tools.messages import ROOT

WIN = moves_of()
READ_PAGE = Path(pseudo.__file__).with_name("read_page.js")
USERS_TEXT = ["ann@harp.example", "Ann", "Bob", "Cy", "Dee", "vector-end-0", "vector-0", "UTC"]


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    return tmp_path_factory.mktemp("mail")


@pytest.fixture(scope="module")
def server(sites, tmp_path_factory, mailbox):
    locales = tmp_path_factory.mktemp("locales")
    pseudo.write_catalogues(locales)
    server = sites.make(
        SQLITE,
        DJANGO_SETTINGS_MODULE="tests.translation.pseudo_settings",
        PYTHONPATH=str(ROOT),
        PSEUDO_LOCALES=str(locales),
        EMAIL_URL=f"filemail:///{mailbox}",
    ).start()
    yield server
    server.stop()
    assert not server.tracebacks()


@pytest.fixture(scope="module")
def members(server):
    """Two accounts with a rated race and a daily behind them, so that no table is empty."""
    ann, bob = (Client(server).as_account(name) for name in ("Ann", "Bob"))
    server.stock_pool("vector-0")
    ann.race, anns, bobs = quick_match(ann, bob)
    bobs.play(WIN[:9])
    anns.play(WIN)
    server.stock_pool("vector-0")
    ann.daily = ann.attempt_daily()
    ann.daily.play(WIN[:9])
    ann.daily.resign()
    yield ann, bob
    ann.close()
    bob.close()


class Reader:
    """Opens pages in the pseudo-locale, and keeps every line of text that they hold."""

    def __init__(self, new_page):
        self._new_page = new_page
        self.pages, self.lines = [], {}

    def open(self, client=None):
        page = self._new_page(locale=pseudo.LANGUAGE)
        page.expose_function("noteLines", lambda lines: self.note(page.url, lines))
        page.add_init_script(path=READ_PAGE)
        self.pages.append(page)
        return as_client(page, client) if client else page

    def note(self, place, lines):
        self.lines |= dict.fromkeys(lines, place)

    def faults(self):
        for page in self.pages:
            page.evaluate("noteLines([])")  # Calls arrive in order, so the earlier ones are in.
        assert any("⟦" in line for line in self.lines)
        return [
            f"{fault}: {line} ({place})"
            for line, place in self.lines.items()
            if (fault := pseudo.fault_in(line, USERS_TEXT))
        ]


@pytest.fixture
def reader(new_page):
    return Reader(new_page)


def expect_no_faults(reader):
    if faults := reader.faults():
        pytest.fail("\n".join(faults), pytrace=False)


def act(page, action, within="body"):
    page.locator(f'{within} [data-action="{action}"]:visible').first.click()


def from_menu(page, action):
    page.locator('.tools [data-opens="menu"]').click()
    act(page, action, "#menu")


def confirm(page, action):
    act(page, action, ".tools")
    page.locator('#confirm [value="yes"]').click()


def await_text(page, selector, english=""):
    expect(page.locator(selector).first).to_contain_text(re.compile(english or r"\S"))


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f'main [name="{name}"]').fill(value)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_the_reader_notices_english_however_briefly_it_shows(reader):
    page = reader.open()
    page.goto("/nowhere")
    expect(page.locator("html")).to_have_attribute("lang", pseudo.LANGUAGE)
    page.evaluate(
        """async () => {
          const line = document.querySelector("main").appendChild(document.createElement("p"));
          line.title = "A tip";
          line.innerHTML = "⟦You⟧ <b>⟦win⟧</b>";
          await null;
          line.remove();
        }"""
    )
    assert reader.faults() == [
        f"Not from a catalogue: A tip ({page.url})",
        f"Pieced together: ⟦You⟧ ⟦win⟧ ({page.url})",
    ]


def test_pages_that_are_read(reader, members):
    ann, _ = members
    page = reader.open(ann)
    for path in (
        *("/", "/rules/endless-harp-open", "/players/Ann", "/players/Bob"),
        *("/daily", "/games", "/daily/milligan-harp/archive", "/ratings/milligan-harp"),
        *("/people?q=Bob", "/players/Bob/invite", "/players/Bob/report", "/daily?following=1"),
        *("/learn/milligan-harp", "/learn/endless-harp", "/strategy/endless-harp"),
        *("/about", "/privacy", "/terms"),
        *("/points/milligan-harp/week", "/points/milligan-harp/month"),
    ):
        assert page.goto(path).ok
    page.goto("/daily")
    shared = page.locator("#own-attempt [data-text]").get_attribute("data-text")
    reader.note("the shared result", shared.splitlines())
    for game in ("milligan-harp", "endless-harp"):
        page.goto(f"/rules/{game}")
        for example in page.locator(".example").all():
            expect(example.locator("[data-card]").first).to_be_attached()
            example.locator("figcaption button").dispatch_event("click")
            await_text(example, "output")

    stranger = reader.open()
    assert stranger.goto(f"/plays/{ann.daily.play_id}").status in (401, 403)
    assert stranger.goto("/nowhere").status == 404
    expect_no_faults(reader)


def test_a_club_and_its_tournament(reader, members):
    ann, bob = members
    page = reader.open(ann)
    club = f"/clubs/{ann.post('/clubs', name='Cy', joining='request')['id']}"
    bob.post(f"{club}/join")
    terms = plan(1, name="Dee", club=club[7:], listed=True)
    ann.post(f"{club}/series", **terms, first=f"{datetime.now(UTC) + timedelta(2):%F}T12:00")
    path = f"/tournaments/{ann.post('/tournaments', **terms)['id']}"
    ann.post(f"{path}/join")
    assert page.goto(path).ok
    page.goto(f"{path}/play")
    act(page, "start-round")
    await_cards(page)
    page.keyboard.press("s")
    await_text(page, "#live-place", r"\d")
    confirm(page, "stop")
    await_text(page, "#podium li")
    for address in (
        *(path + end for end in ("", "/projector", "/rounds/1", "/report")),
        *(club + end for end in ("", "/edit", "/members", "/league", "/daily/endless-harp")),
        *("/tournaments", f"/tournaments/new?club={club[7:]}", "/clubs", "/players/Ann"),
        *("/players/Ann/live", "/players/Ann/overlay"),
    ):
        assert page.goto(address).ok
    ann.call("DELETE", club)
    expect_no_faults(reader)


def test_accounts_and_their_mail(reader, visitor, members, mailbox):
    page = reader.open(visitor().as_browser("Cy"))
    page.goto("/accounts/login/")
    submit(page, login="Ann", password="wrong")
    await_text(page, ".fault")
    page.goto("/accounts/signup/")
    for name in ("Ann", "Cy Cy"):
        submit(page, username=name, password1="short", password2="other")
        await_text(page, ".fault")
    submit(page, username="Dee", email="ann@harp.example", password1=PASSWORD, password2=PASSWORD)
    page.goto("/accounts/reauthenticate/?next=/accounts/")
    submit(page, password=PASSWORD)
    submit(page, label="Cy")
    with page.expect_navigation():
        page.locator('[action*="revoke"] button').click()
    await_text(page, ".message")
    for path in ("email", "password/change", "reauthenticate", "name", "bot", "delete", "logout"):
        assert page.goto(f"/accounts/{path}/").ok

    def follow_mail(count):
        wait_until(lambda: sum(file.stat().st_size > 0 for file in mailbox.iterdir()) == count)
        mail = message_from_bytes(max(mailbox.iterdir()).read_bytes(), policy=policy.default)
        body = mail.get_content()
        reader.note("a mail", [mail["subject"], *body.splitlines()])
        assert page.goto(re.search(r"http://\S+", body)[0]).ok

    follow_mail(1)
    with page.expect_navigation():
        page.locator("main .primary").click()
    page.goto("/accounts/password/reset/")
    submit(page, email="ann@harp.example")
    follow_mail(2)
    page.context.clear_cookies(name="csrftoken")
    submit(page, password1=PASSWORD, password2=PASSWORD)
    await_text(page, "h1", "not accepted")
    expect_no_faults(reader)


def test_practice(reader, visitor):
    page = reader.open(visitor().as_browser("Cy"))
    felt = felt_of(page).open("milligan-harp", "vector-0")
    felt.press("4", "1")
    felt.in_step(1)
    felt.press("s")
    felt.in_step(2)
    felt.press("u")
    felt.in_step(3)
    felt.press("r", "ArrowRight", "Space", "ArrowLeft", "Space", "Escape", "1", "f", "a")
    await_text(page, ".toast")
    felt.press("h")
    page.locator("#confirm [value=yes]").click()
    await_text(page, "#announcer", "Hint")
    from_menu(page, "list-play")
    confirm(page, "restart")
    felt.in_step(0)
    felt.play_elsewhere(WIN[:-2])
    from_menu(page, "solve")
    act(page, "play-line")
    expect(page.locator("#result")).to_be_visible()
    with page.expect_navigation():
        page.evaluate("location.assign(`/plays/${location.search.slice(6)}/challenge`)")

    felt.open("milligan-harp", "vector-end-0").play_elsewhere(moves_of(seed="vector-end-0"))
    act(page, "stop", "#dead-end")
    page.locator('#confirm [value="yes"]').click()
    expect(page.locator("#result")).to_be_visible()
    felt.open("endless-harp", "1").press("s")
    felt.in_step(1)
    expect_no_faults(reader)


def test_a_race_with_a_bot_and_its_onlookers(reader, server, visitor, guest):
    page, onlooker = reader.open(visitor().as_browser("Cy")), reader.open()
    felt = felt_of(page)
    page.goto("/")
    page.locator('.hero [data-opens="new-race"]').click()
    form = page.locator("#new-race")
    form.locator("summary").click()
    form.locator('[name="seats"]').select_option("3")
    for switch in ("listed", "veiled"):
        form.locator(f'[name="{switch}"]').check()
    form.locator('[data-chooses-length="full"]').click()
    form.locator('[name="seed"]').fill("?")
    form.locator('[type="submit"]').click()
    await_text(form, ".fault")
    form.locator('[name="seed"]').fill("vector-0")
    form.locator('[type="submit"]').click()
    page.locator("#bots summary").click()
    act(page, "add-bot")
    expect(page.locator('[data-action="unseat"]')).to_be_visible()
    race = {"id": page.url.rpartition("/")[2]}
    onlooker.goto("/lobby")
    await_text(onlooker, "#open-races li")
    act(onlooker, "choose-bot")
    await_text(onlooker, "#bot-offer-title")
    onlooker.goto(page.url)
    await_text(onlooker, "#waiting-status")

    rival = guest("Bob")
    rivals = rival.sit(race)
    rival.post(f"/races/{race['id']}/ready")
    act(page, "ready")
    await_text(page, "#line-up")
    server.skip_countdown(race["id"])
    rival.get(f"/races/{race['id']}")
    await_cards(page)
    felt.in_step(0)
    onlooker.goto("/watch")
    await_text(onlooker, "#featured figcaption")
    await_text(onlooker, "#live-games li")
    rivals.until("state")
    rivals.play(WIN[:9])
    rivals.resign()
    felt.play_elsewhere(WIN[:30])
    felt.play_elsewhere(WIN[30:])
    server.sql(
        "UPDATE races_race SET starts_at = ?, due_at = ? WHERE id = ?",
        *(server.stamp(hours=-2), server.stamp(), race["id"]),
    )
    rival.get(f"/races/{race['id']}")
    expect(page.locator("#result")).to_be_visible()
    expect_no_faults(reader)


def test_a_daily_attempt_and_a_rated_result(reader, members):
    ann, bob = members
    page, onlooker = reader.open(bob), reader.open(ann)
    felt = felt_of(page)
    page.goto("/daily")
    act(page, "begin")
    await_cards(page)
    felt.in_step(0)
    onlooker.goto(f"/plays/{felt.wire.state['play']}")
    await_text(onlooker, "#board-grid figcaption")
    felt.press("s")
    felt.in_step(1)
    confirm(page, "stop")
    await_text(page, "#result-placing")
    expect(onlooker.locator("#over")).to_be_visible()

    page.goto(f"/races/{ann.race['id']}")
    await_text(page, "#standings .own")
    page.goto("/lobby")
    act(page, "queue")
    await_text(page, "#searching")
    await_text(page, "#open-races li")
    expect_no_faults(reader)


def test_a_replay_its_review_and_a_bad_record(reader, members):
    page = reader.open(members[1])
    page.goto(f"/races/{members[0].race['id']}/replay")
    await_text(page, "#counter")
    for action in ("forward", "forward", "last"):
        act(page, action)
    act(page, "review")
    expect(page.locator("#review")).to_be_visible()
    expect(page.locator("#review-progress")).to_be_hidden(timeout=90_000)
    await_text(page, "#review-title")

    page.goto("/replay")
    page.locator("textarea").fill(
        '{"format": 1, "game": "milligan-harp", "seed": "1", "moves": ["1-1"]}'
    )
    page.locator('#upload [type="submit"]').click()
    await_text(page, "#upload .fault")
    expect_no_faults(reader)
