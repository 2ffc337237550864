"""Each game's guided first game: the last two suits of a deal, laid out to meet every rule."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext

from games.engine import Game, Position, Rules, Transfer, parse_move
from games.engine.diagrams import draw
from games.engine.moves import HOME
from games.features.teaching.exercises import Step, exercise, start_of

_HOME = "KC KC KD KD KH KS"
_PILES = ("QS 2H | AH", "6S | 8H", "JH | 9S", "QH JS | TH", "6H | KS", "7S", "KH TS | 9H")


def first_game(rules: Rules) -> dict[str, Any]:
    """The exercise, with the views through which its last cards go home."""
    game = start_of(rules, _position(rules))
    steps = [*_opening(), *_building(rules), *_stock(rules)]
    last = game.play_all(parse_move(step.move) for step in steps)
    ending = exercise(last, _to_the_end(last))["steps"]
    return {**exercise(game, steps), "ending": [step["after"] for step in ending]}


def _position(rules: Rules) -> Position:
    if rules.stock == "deal":
        return draw(*_PILES, "7H | 8S", home=_HOME, stock="4H 2S 5S 3H AS 5H 3S 4S")
    return draw(*_PILES, "4H | 7H", "5H", "5S", home=_HOME, stock="3H 4S 8S 3S 2S AS")


def _opening() -> list[Step]:
    return [
        Step(
            "1-f",
            gettext(
                "You win by bringing every card home, to the eight foundations. Six are done "
                "already. A foundation starts with an Ace: tap the Ace of hearts."
            ),
        ),
        Step(
            "1-f",
            gettext(
                "The hidden card beneath it turned up. A foundation goes up in one suit, "
                "from Ace to King, so tap the 2 of hearts."
            ),
        ),
        Step(
            "2-3",
            gettext(
                "On the piles, a card goes on the next higher one of the other colour. "
                "Put the red 8 on the black 9: tap it, or drag it there."
            ),
        ),
    ]


def _building(rules: Rules) -> list[Step]:
    empty_it = gettext("Put the black 7 on the red 8. That empties its pile.")
    if rules.runs_move:
        run = gettext("Cards in that order are a run, and move as one. Put the 9 and 8 on the 10.")
        steps = [Step("3-4x2", run), Step("6-4", empty_it)]
    else:
        singly = gettext(
            "In this game cards move one at a time, so the 9 is now stuck under the 8. "
            "Put the black 7 on the red 8. That empties its pile."
        )
        steps = [Step("6-3", singly)]
    if rules.kings_only:
        space = gettext("Only a King may go into an empty pile. Move the King there.")
    else:
        space = gettext("Any card or run may go into an empty pile. Move the King there.")
    return [*steps, Step("5-6", space)]


def _stock(rules: Rules) -> list[Step]:
    if rules.stock == "deal":
        habit = gettext(
            "The habit that matters most: turn up every card you can before you use the stock. "
            "One more move turns up a card. Can you find it?"
        )
        deal = gettext(
            "Now tap the stock, the face-down pack. It deals a card onto every pile and buries "
            "what you have built. There is no second time through it."
        )
        return [
            Step("8-7", habit, is_shown=False),
            Step("s", deal),
            Step("5-f", gettext("Which card can start the last foundation?"), is_shown=False),
            Step("2-f", gettext("And which card follows that Ace?"), is_shown=False),
        ]
    turn = gettext(
        "No move turns up a card now, so tap the stock, the face-down pack. "
        "It turns three cards onto the waste."
    )
    waste = gettext("Only the top card of the waste can be played. Put the black 8 on the red 9.")
    habit = gettext(
        "The habit that matters most: turn up hidden cards before anything else. "
        "One move does that now. Can you find it?"
    )
    if rules.redeal == "shuffle":
        again = gettext(
            "Tap the stock again. When it runs out, a tap reshuffles the waste for you."
        )
    else:
        again = gettext("Tap the stock again. When it runs out, a tap turns the waste back over.")
    return [
        Step("s", turn),
        Step("w-7", waste),
        Step("8-7", habit, is_shown=False),
        Step("s", again),
        Step("w-f", gettext("Which card can go home now?"), is_shown=False),
    ]


def _to_the_end(game: Game) -> Iterator[Step]:
    while homeward := [
        move for move in game.legal_moves() if isinstance(move, Transfer) and move.target == HOME
    ]:
        game = game.play(homeward[0])
        yield Step(str(homeward[0]))
