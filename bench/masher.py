"""A masher races the Casual bot on the real board, in Chromium: `python -m bench.masher`.

It taps every pile in turn by the keys, and uses the stock after a sweep that gains nothing. All the
races run at once, on fresh secret sprints, and in real time.
"""

import shutil
import tempfile
import time
from argparse import ArgumentParser
from typing import Any

from playwright.sync_api import Page, sync_playwright

from games.engine import GAMES
from games.solver.sprints import SPRINT_GRADES
from tests.support.client import Client
from tests.support.pages import as_client
from tests.support.server import Server

TAPS_A_SECOND = 3
_MASH = """([keys, pause]) => {
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const counts = () => document.querySelector(".racer[data-own] .counts")?.textContent;
  let [at, before] = [0, counts()];
  setInterval(() => {
    if (at < keys.length) return [press(keys[at]), press(keys[at++])];
    if (counts() === before) press("s");
    [at, before] = [0, counts()];
  }, pause);
}"""


def enter(page: Page, number: int, server: Any, game: str, grade: str) -> tuple[Any, str]:
    masher: Any = Client(server).as_account(f"Masher{number}")
    race = masher.post("/races", game=game, length="sprint", difficulty=grade)
    path = f"/races/{race['id']}"
    masher.post(f"{path}/bots", strength="casual")
    as_client(page, masher).goto(server.url + path)
    masher.post(f"{path}/ready")
    rules = GAMES[game]
    keys = [*"1234567890"[: rules.piles], *"w" * (rules.stock == "draw")]
    page.evaluate(_MASH, [keys, 1000 / TAPS_A_SECOND])
    return masher, path


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="milligan-harp")
    parser.add_argument("--grade", choices=SPRINT_GRADES, default="gentle")
    parser.add_argument("--races", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder).start()
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
            )
            pages = [browser.new_page(reduced_motion="reduce") for _ in range(options.races)]
            races = [
                enter(page, n, server, options.game, options.grade) for n, page in enumerate(pages)
            ]
            wins = 0
            for masher, path in races:
                while (race := masher.get(path))["state"] != "finished":
                    time.sleep(2)
                own, bot = race["racers"]
                wins += race["standings"][0]["play"] == own["play"]
                print(
                    f"masher {own['home']} home in {own['seq']} moves, {own['moves_left']} left; "
                    f"bot {bot['home']} home in {bot['time_ms'] // 1000} s"
                )
            print(f"The masher won {wins} of {len(races)}.")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
