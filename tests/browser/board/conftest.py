import pytest

from tests.browser.board.felt import Felt
from tests.browser.board.wires import Relay, ScriptedPlay


@pytest.fixture
def sit(new_page):
    """Opens a deal on the real server, after `moves`. The rest are options of `new_page`."""

    def open_deal(game="milligan-harp", seed="vector-0", moves=(), lag_ms=0, **options):
        page = new_page(**options)
        felt = Felt(page, Relay(page, lag_ms)).open(game, seed)
        if moves:
            felt.play_elsewhere(moves)
        return felt

    return open_deal


@pytest.fixture
def stage(new_page):
    """Opens the real page on a made-up position, which the engine then judges."""

    def open_position(game, **options):
        # A socket's route can be replaced but not removed, so these tabs are kept apart.
        page = new_page(apart="scripted", **options)
        return Felt(page, ScriptedPlay(page, game)).open(game.rules.key, "staged")

    return open_position
