"""What the site says about each game. The engine itself plays out every example."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from games.engine import Game, IllegalMove, Position, Rules, parse_move
from games.engine.diagrams import draw

BLURBS = {
    "milligan-harp": "Eight piles and no second chances. Each deal from the stock buries "
    "what you have built, so every empty pile counts.",
    "endless-harp": "Ten piles whose cards move singly, and a stock that is reshuffled for as "
    "long as you care to turn it.",
    "endless-harp-open": "The gentler Endless: whole runs move, and the stock keeps its order "
    "from one pass to the next.",
}


@dataclass(frozen=True)
class Example:
    caption: str
    position: Position
    move: str
    allowed: bool

    def played(self, rules: Rules) -> dict[str, Any]:
        """The view before the move, and either the view after it or why it is refused."""
        # Fewer foundations than a game has leave room for larger cards.
        position = self.position._replace(foundations=self.position.foundations[:3])
        game = Game(replace(rules, piles=len(position.tableau)), "example", position)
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
        "Piles",
        "Build down in alternating colours. A King does not go on an Ace. "
        "A card that you uncover turns up by itself.",
        [
            Example("The red 8 onto the black 9", position, "2-1", True),
            Example("The black 8 onto the black 9", position, "3-1", False),
        ],
    )


def _runs(rules: Rules) -> Section:
    position = draw("3C | TD", "JD | 9S 8H 7C", "2S | 9C 5D", "4C | KH QS JH", "")
    run = Example("The run from 9 to 7 onto the red 10", position, "2-1x3", rules.runs_move)
    if rules.runs_move:
        text = "Any run moves as one, and so does the end of a run."
        other = Example("The 9 and the 5 together, onto the red 10", position, "3-1x2", False)
    else:
        text = "Only the top card of a pile moves, except that a King takes its run with it "
        text += "into an empty pile."
        other = Example("The King's run into the empty pile", position, "4-5x3", True)
    return Section("Runs", f"A run goes down in alternating colours. {text}", [run, other])


def _empty_piles(rules: Rules) -> Section:
    position = draw("3C | KD", "", "2S 9H | 6C", "4C | JH", "8D | 2D")
    takes = "only a King, or a run headed by one" if rules.kings_only else "any card or run"
    return Section(
        "Empty piles",
        f"An empty pile takes {takes}.",
        [
            Example("The King into the empty pile", position, "1-2", True),
            Example("The 6 into the empty pile", position, "3-2", not rules.kings_only),
        ],
    )


def _foundations(rules: Rules) -> Section:
    position = draw("7C | 3H", "JD | AC", "2S | 4S", "4C | 3C", "8D | QD", home="2H AS")
    text = (
        "Each of the eight foundations starts with any Ace and builds up in suit to the King. "
        "No card comes back down."
    )
    if rules.ace_transfer:
        text += " A lone Ace may move to another, empty foundation."
    return Section(
        "Foundations",
        text,
        [
            Example("The 3 of hearts onto the 2", position, "1-f", True),
            Example("The 2 of hearts back down onto the black 3", position, "f1-4", False),
        ],
    )


def _stock(rules: Rules) -> Section:
    piles = ("3C | 9S 8H", "", "2S | 6D", "4C | JH", "8D | QD")
    stocked = draw(*piles, stock="5C KH 2D 7S TC 4H")
    if rules.stock == "deal":
        text = "Whenever you like, deal one card face up on every pile, empty ones too. "
        if (last := len(Position.deal(rules, "any").stock) % rules.piles) > 1:
            text += f"The last {last} cards go on piles 1 to {last}. "
        text += "There is no redeal."
        first = Example("Deal from the stock", stocked, "s", True)
        return Section(
            "The stock", text, [first, Example("Ask for a redeal", draw(*piles), "s", False)]
        )
    becomes = "reshuffled into a new stock" if rules.redeal == "shuffle" else "turned over in order"
    text = (
        "Whenever you like, turn three cards onto the waste, whose top card is in play. "
        f"When the stock is empty the waste is {becomes}, as often as you like."
    )
    first = Example("Turn three cards", stocked, "s", True)
    return Section(
        "The stock", text, [first, Example("Redeal", draw(*piles, waste="5C KH 2D"), "s", True)]
    )
