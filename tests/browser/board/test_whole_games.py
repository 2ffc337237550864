"""Sprints won on the real server, each by one kind of input."""

from playwright.sync_api import expect

from games.solver.par import par_run
from tests.browser.board.felt import parts_of
from tests.support.vectors import sprint


def sit_at_a_sprint(sit, game):
    return sit(game, f"sprints/{sprint(game).seed}"), par_run(sprint(game).start()).line


def win(felt, moves, make):
    for seq, (move, by_hand) in enumerate(moves):
        if by_hand:
            felt.in_step(seq)
            felt.rest()
            make(parts_of(str(move)))
    expect(felt.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_game_is_won_by_pointer_alone(sit):
    felt, moves = sit_at_a_sprint(sit, "milligan-harp")

    def make(parts):
        if parts is None:
            return felt.page.mouse.click(*felt.centre("s"))
        source, target, count = parts
        return felt.drag(source, "f1" if target == "f" else target, count)

    win(felt, moves, make)


def test_a_game_is_won_by_keyboard_alone(sit):
    felt, moves = sit_at_a_sprint(sit, "endless-harp-open")

    def make(parts):
        # Only one length of run fits any target in this game, so two keys are a whole move.
        felt.press(*(["s"] if parts is None else [place[-1] for place in parts[:2]]))

    win(felt, moves, make)
