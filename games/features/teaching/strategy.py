"""Advice for each game, with a position to try it in. Only advice that measured is shown."""

from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.engine import Position, Rules
from games.engine.diagrams import draw
from games.features.teaching.exercises import Step, exercise, start_of
from games.features.teaching.measured import MEASURED

_FOUNDATIONS_SHOWN = 3
_OTHER_PILES = ("4C | JH", "QS | 5D")


class Advice(NamedTuple):
    title: str
    text: str
    position: Position
    steps: list[Step]
    """Here a step's text is read after its move."""


class MeasuredAdvice(NamedTuple):
    title: str
    text: str
    exercise: dict[str, Any]
    deals: int
    following: float
    ignoring: float
    """Both are percentages of the deals."""


def advice_for(rules: Rules) -> list[MeasuredAdvice]:
    """That which matters most comes first."""
    if not (measured := MEASURED.get(rules.key)):
        return []
    every, pieces = _advice(), []
    for name, wins in sorted(measured.ignoring.items(), key=lambda item: item[1]):
        title, text, position, steps = every[name]
        position = position._replace(foundations=position.foundations[:_FOUNDATIONS_SHOWN])
        played = exercise(start_of(rules, position), steps)
        shares = (100 * count / measured.deals for count in (measured.following, wins))
        pieces.append(MeasuredAdvice(title, text, played, measured.deals, *shares))
    return pieces


def _advice() -> dict[str, Advice]:
    return {
        "stock-last": Advice(
            gettext("Use the stock last"),
            gettext(
                "A deal buries every pile, and a move that you left unmade may be gone for good. "
                "Before each one, look for anything that turns up a card or empties a pile."
            ),
            draw("3C | 8H", "2S | 9S", "7D | KC", *_OTHER_PILES, stock="5C KH 2D 7S TC"),
            [Step("1-2", gettext("Yes. After a deal, both the 8 and the 9 would be buried."))],
        ),
        "turn-up": Advice(
            gettext("Turn up hidden cards first"),
            gettext(
                "You cannot win while a card lies face down, and each one that you turn up gives "
                "you new moves. When two cards want the same place, move the one that hides more."
            ),
            draw("3C 9D | 8H", "2S | 9S", "KC 8D", *_OTHER_PILES),
            [Step("1-2", gettext("Yes. The other red 8 would have turned up nothing."))],
        ),
        "look-ahead": Advice(
            gettext("Look a few moves ahead"),
            gettext(
                "The best move often gains nothing by itself. Pick a card that hides others, "
                "ask what it could go on, and then how to uncover that."
            ),
            draw("3C | 6H", "2S | 9S", "KC 7C 8D", *_OTHER_PILES),
            [
                Step("3-2", gettext("Yes, that uncovers a black 7. And now?")),
                Step("1-3", gettext("Yes. Two moves have turned up a card that one could not.")),
            ],
        ),
        "hold-back": Advice(
            gettext("Do not rush cards home"),
            gettext(
                "A card that has gone home never comes back, and nothing can be put on it. "
                "Keep it while a lower card of the other colour may still need it."
            ),
            draw("JD 7C | 3H", "KD 4S", "2S | 9S", *_OTHER_PILES, home="3S AH"),
            [Step("1-2", gettext("Yes. With the 4 at home, the 3 would have had nowhere to go."))],
        ),
        "spend-spaces": Advice(
            gettext("Make an empty pile earn its keep"),
            gettext(
                "An empty pile is the most useful thing on the board, and is hard to get back. "
                "Do not fill it just because you can: wait for a move that gains something."
            ),
            draw("", "9D KH", "2S 9H 4D | KC", *_OTHER_PILES),
            [Step("3-1", gettext("Yes. That King lay on three hidden cards, the other on none."))],
        ),
        "keep-uncovered": Advice(
            gettext("Do not build on hidden cards"),
            gettext(
                "Cards move one at a time, so each card that you put on a pile must come off again "
                "before its hidden cards turn up. Build on piles that hide nothing."
            ),
            draw("3C | 8H", "2S JD 4H | 9S", "KC QH JS TD 9C", *_OTHER_PILES),
            [Step("1-3", gettext("Yes. On the other black 9, it would have buried three cards."))],
        ),
        "spare-the-waste": Advice(
            gettext("Do not play every card of the waste"),
            gettext(
                "A card in the waste will come round again, but the place that it takes may not. "
                "Play it only if it goes home, or helps you to move a card from a pile."
            ),
            draw("3C 9D | 8H", "2S | 9S", "7D | KC", *_OTHER_PILES, waste="5C KH 8D", stock="2D"),
            [Step("1-2", gettext("Yes. The 8 in the waste can wait for the next time round."))],
        ),
        "dig": Advice(
            gettext("Untangle the piles"),
            gettext(
                "Hidden cards, and cards that lie out of order, are all that stand in your way. "
                "Prefer a move that deals with one of them to a move that only shifts a run."
            ),
            draw("3C | 8D", "2S | 9S", "TD 9C 8H", *_OTHER_PILES),
            [Step("1-2", gettext("Yes. The other red 8 was in order where it lay."))],
        ),
        "level": Advice(
            gettext("Keep the foundations level"),
            gettext(
                "Red cards need black ones to lie on, and black ones need red. "
                "When one colour is far ahead at home, bring the other up before going on."
            ),
            draw("7C | 3H", "KD 7S", "2S | 9S", *_OTHER_PILES, home="6S 2H 6C"),
            [Step("1-f", gettext("Yes. The black 7 stays out, as the red 6s may need it."))],
        ),
    }
