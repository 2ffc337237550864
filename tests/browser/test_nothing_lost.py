"""What a player did is stored, or shown as waiting, or reported lost. There is a way back."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.client import PASSWORD
from tests.support.pages import (
    as_client,
    await_cards,
    button,
    expect_announced,
    felt_of,
    link,
    race_a_program,
)
from tests.support.proxy import Proxy
from tests.support.screens import PHONE
from tests.support.vectors import moves_of

WIN = moves_of()


def test_offline_practice_refuses_what_needs_the_server_and_keeps_its_moves(new_page, server):
    with Proxy(server) as network:
        page = new_page(on=network, **PHONE)
        page.on("dialog", lambda leaving: leaving.accept())
        felt = felt_of(page).open("milligan-harp", "vector-0")
        play = felt.wire.state["play"]
        network.cut()
        page.keyboard.type("41")
        expect(page.locator("#kept-here")).to_be_visible()
        board, notice = (page.locator(part).bounding_box() for part in ("#board", "#kept-here"))
        assert notice["y"] >= board["y"] + board["height"]
        expect(button(page, "Hint")).to_be_disabled()
        page.keyboard.type("s")
        page.goto("about:blank")
        network.mend()
        page.goto("/play/milligan-harp/vector-0")
        felt.in_step(2)
        assert felt.wire.state["play"] == play

        page.goto("/")
        link(page, "Go on with your game of Milligan Harp").click()
        await_cards(page)
        button(page, "More").click()
        button(page, "Stop this game").click()
        button(page, "Stop", within="#confirm").click()
        expect_announced(page, "Game over.*0 cards home in")
        stopped = felt.faces()
        page.locator("#result-more summary").click()
        button(page, "Play on from here").click()
        felt.until(lambda: felt.wire.state["play"] != play)
        felt.in_step(2)
        assert felt.faces() == stopped


def test_taps_and_moves_that_run_past_the_end_do_no_harm_and_are_explained(new_page, guest, server):
    with Proxy(server) as network:
        page = new_page(on=network)
        _, socket = race_a_program(page, guest("Ann"))
        address = page.url
        network.cut()
        page.keyboard.type("41s")
        socket.play(WIN)
        page.keyboard.press("ArrowRight")
        network.mend()
        while not page.locator("#result").is_visible():
            page.keyboard.press("ArrowRight")
        rematch = button(page, "Rematch", within="#result").bounding_box()
        for key in ("Enter", " ", "Escape"):
            page.keyboard.press(key)
            page.mouse.click(rematch["x"] + 9, rematch["y"] + 9)
        expect(page.locator("#result")).to_contain_text("Your last 2 moves did not reach Harp")
        expect(page.locator("#result .trophy")).to_be_hidden()
        button(page, "Close", within="#result").click()
        assert server.sql("SELECT rematch_id FROM races_race WHERE id = ?", address[-16:]) == [
            (None,)
        ]


def test_each_form_that_asks_for_the_password_again_is_carried_out(new_page, account):
    def send(path, name):
        client = account()
        page = as_client(new_page(), client)
        page.goto(path)
        # A form that was opened in time and sent late meets the same check as this one.
        page.evaluate(
            """(path) => {
              const form = document.querySelector("main form");
              form.action = path;
              form.submit();
            }""",
            name,
        )
        page.get_by_label("Password").fill(PASSWORD)
        button(page, "Go on").click()
        return page.locator(".strip [role=status]")

    expect(send("/accounts/", "/accounts/bot/")).to_have_text(
        "This account is now labelled as a bot."
    )
    expect(send("/accounts/", "/accounts/delete/")).to_have_text("Your account is deleted.")


def test_a_token_is_made_once_and_a_large_download_can_be_replayed(new_page, account):
    page = as_client(new_page(), account())
    page.goto("/accounts/")
    page.get_by_role("link", name="Make a token").click()
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_label("What is it for?").fill("laptop")
    button(page, "Make a token").click()
    expect(page.get_by_label("Your new token")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Revoke laptop")).to_have_count(1)

    record = {"format": 1, "game": "milligan-harp", "seed": "vector-0", "moves": WIN}
    lines = [record] * 600 + [{**record, "moves": WIN[:7]}]
    text = "".join(f"{json.dumps(line)}\r\n" for line in lines).encode("utf-16")
    page.goto("/replay")
    page.get_by_label("Or paste one").fill(json.dumps({"page": 1, "records": lines[-3:]}))
    expect(page.get_by_label("Which record").locator("option")).to_have_count(3)
    file = {"name": "harp-records.jsonl", "mimeType": "text/plain", "buffer": text}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_label("Which record").select_option("601 · Milligan Harp · vector-0 · 7 moves")
    button(page, "Replay it").click()
    expect(page.locator("#counter")).to_have_text("0 / 7")


def test_moves_made_offline_survive_a_crash_of_the_tab(new_page, server):
    with Proxy(server) as network:
        page = new_page(on=network)
        doomed = page.context.new_page()
        felt_of(doomed).open("milligan-harp", "vector-0")
        network.cut()
        doomed.keyboard.type("41s")
        expect(doomed.locator("#offline")).to_contain_text("2 moves are waiting.")
        with suppress(Error), doomed.expect_event("crash"):
            doomed.goto("chrome://crash")
        doomed.close()
        network.mend()
        felt = felt_of(page)
        page.goto("/play/milligan-harp/vector-0")
        felt.in_step(2)


def test_a_reload_of_a_won_practice_game_shows_its_result(new_page):
    page = new_page()
    felt_of(page).open("milligan-harp", "vector-0").play_elsewhere(WIN)
    page.wait_for_url("**?play=*")
    page.reload()
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
