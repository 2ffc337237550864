"""The text of the rules pages. The engine plays every example, so none can be wrong."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from games.engine import IllegalMove, Position, Rules, parse_move
from games.engine.diagrams import draw
from games.features.teaching.exercises import start_of

BLURBS = {
    "milligan-harp": gettext_lazy(
        "Eight piles and no second chances. Each deal from the stock buries "
        "what you have built, so every empty pile counts."
    ),
    "endless-harp": gettext_lazy(
        "Ten piles whose cards move singly, and a stock that is reshuffled for as "
        "long as you care to turn it."
    ),
    "endless-harp-open": gettext_lazy(
        "The easier Endless: whole runs move, and the stock keeps its order "
        "from one pass to the next."
    ),
}


class Winnable(NamedTuple):
    """What `bench.solver --parts winnable` found. `docs/solver.md` has the method."""

    deals: int
    won: int
    least_percent: float
    """The low end of the 95% interval, if no undecided deal can be won."""


WINNABLE = {
    "milligan-harp": Winnable(2500, 2206, 86.9),
    "endless-harp": Winnable(10_000, 9999, 99.9),
    "endless-harp-open": Winnable(10_000, 9998, 99.9),
}


@dataclass(frozen=True)
class Example:
    caption: str
    position: Position
    move: str
    allowed: bool

    def played(self, rules: Rules) -> dict[str, Any]:
        """Return the view before the move, and the view after it or the reason it is refused."""
        # Showing only three foundations leaves room for larger cards.
        position = self.position._replace(foundations=self.position.foundations[:3])
        game = start_of(rules, position)
        outcome: dict[str, Any] = {"move": self.move, "before": game.view()}
        try:
            outcome["after"] = game.play(parse_move(self.move)).view()
        except IllegalMove as error:
            outcome["refusal"] = str(error)
        return dict(msgspec.to_builtins(outcome))


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    examples: list[Example]


def sections(rules: Rules) -> list[Section]:
    return [_piles(), _runs(rules), _empty_piles(rules), _foundations(rules), _stock(rules)]


def _piles() -> Section:
    position = draw("3C | 9S", "JD 4H | 8H", "2S | 8C", "KD | QS", "5H 6C | 4D")
    return Section(
        gettext("Piles"),
        gettext(
            "Build down in alternating colours. A King does not go on an Ace. "
            "A card that you uncover turns up by itself."
        ),
        [
            Example(gettext("The red 8 onto the black 9"), position, "2-1", True),
            Example(gettext("The black 8 onto the black 9"), position, "3-1", False),
        ],
    )


def _runs(rules: Rules) -> Section:
    position = draw("3C | TD", "JD | 9S 8H 7C", "2S | 9C 5D", "4C | KH QS JH", "")
    run = Example(
        gettext("The run from 9 to 7 onto the red 10"), position, "2-1x3", rules.runs_move
    )
    if rules.runs_move:
        text = gettext(
            "A run goes down in alternating colours. "
            "Any run moves as one, and so does the end of a run."
        )
        other = Example(
            gettext("The 9 and the 5 together, onto the red 10"), position, "3-1x2", False
        )
    else:
        text = gettext(
            "A run goes down in alternating colours. Only the top card of a pile moves, "
            "except that a King takes its run with it into an empty pile."
        )
        other = Example(gettext("The King's run into the empty pile"), position, "4-5x3", True)
    return Section(pgettext("sequences of cards", "Runs"), text, [run, other])


def _empty_piles(rules: Rules) -> Section:
    position = draw("3C | KD", "", "2S 9H | 6C", "4C | JH", "8D | 2D")
    if rules.kings_only:
        text = gettext("An empty pile takes only a King, or a run headed by one.")
    else:
        text = gettext("An empty pile takes any card or run.")
    return Section(
        gettext("Empty piles"),
        text,
        [
            Example(gettext("The King into the empty pile"), position, "1-2", True),
            Example(gettext("The 6 into the empty pile"), position, "3-2", not rules.kings_only),
        ],
    )


def _foundations(rules: Rules) -> Section:
    position = draw("7C | 3H", "JD | AC", "2S | 4S", "4C | 3C", "8D | QD", home="2H AS")
    sentences = [
        gettext(
            "Each of the eight foundations starts with any Ace and builds up in suit to the King. "
            "No card comes back down."
        )
    ]
    if rules.ace_transfer:
        sentences.append(gettext("A lone Ace may move to another, empty foundation."))
    return Section(
        gettext("Foundations"),
        " ".join(sentences),
        [
            Example(gettext("The 3 of hearts onto the 2"), position, "1-f", True),
            Example(gettext("The 2 of hearts back down onto the black 3"), position, "f1-4", False),
        ],
    )


def _stock(rules: Rules) -> Section:
    piles = ("3C | 9S 8H", "", "2S | 6D", "4C | JH", "8D | QD")
    stocked = draw(*piles, stock="5C KH 2D 7S TC 4H")
    if rules.stock == "deal":
        text = _dealing_text(rules)
        first = Example(gettext("Deal from the stock"), stocked, "s", True)
        second = Example(gettext("Ask for a redeal"), draw(*piles), "s", False)
    else:
        text = _drawing_text(rules)
        first = Example(gettext("Turn three cards"), stocked, "s", True)
        second = Example(gettext("Redeal"), draw(*piles, waste="5C KH 2D"), "s", True)
    return Section(gettext("The stock"), text, [first, second])


def _dealing_text(rules: Rules) -> str:
    sentences = [gettext("Whenever you like, deal one card face up on every pile, empty ones too.")]
    if (last := len(Position.deal(rules, "any").stock) % rules.piles) > 1:
        short_deal = ngettext(
            "The last card goes on pile %(count)s.",
            "The last %(count)s cards go on piles 1 to %(count)s.",
            last,
        )
        sentences.append(short_deal % {"count": last})
    return " ".join([*sentences, gettext("There is no redeal.")])


def _drawing_text(rules: Rules) -> str:
    turn = gettext("Whenever you like, turn three cards onto the waste, whose top card is in play.")
    if rules.redeal == "shuffle":
        redeal = gettext(
            "When the stock is empty the waste is reshuffled into a new stock, "
            "as often as you like."
        )
    else:
        redeal = gettext(
            "When the stock is empty the waste is turned over in order, as often as you like."
        )
    return f"{turn} {redeal}"
