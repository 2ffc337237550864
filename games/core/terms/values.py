"""Terms as one value, which is validated once and then passed about whole."""

from typing import Annotated, Literal

from django.utils.translation import gettext
from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from games import engine
from games.core.terms.categories import Category, Length
from games.engine.errors import quoted
from games.runtime.answers import Answer
from games.runtime.refusals import Refusal
from games.solver.sprints import SPRINT_GRADES, SprintGrade

MIN_TIME_LIMIT, MAX_TIME_LIMIT = 5, 3600
MIN_IDLE_LIMIT = 5
MIN_OPEN_FOR, USUAL_OPEN_FOR, MAX_OPEN_FOR = 10, 3 * 24 * 3600, 14 * 24 * 3600

GameKey = Annotated[
    str,
    AfterValidator(lambda key: engine.rules_for(key).key),
    Field(json_schema_extra={"enum": list(engine.GAMES)}),
]
Seed = Annotated[str | StrictInt, AfterValidator(lambda typed: engine.clean_seed(str(typed)))]
Boards = Literal["open", "veiled"]
Start = Literal["together", "any_time"]
Difficulty = Literal["fair", "gentle", "easy", "medium", "hard"]


def default_time_limit(rules: engine.Rules, length: Length = "full") -> int:
    """In seconds. A full game with a waste takes many more moves."""
    if length == "sprint":
        return 300
    return 600 if rules.stock == "deal" else 900


def sprint_grade(difficulty: str | None) -> SprintGrade:
    """Raises a `Refusal` that names a difficulty that there is not."""
    if difficulty in (None, "fair", "easy"):
        return "gentle"
    for grade in SPRINT_GRADES:
        if grade == difficulty:
            return grade
    message = gettext("The difficulty of a sprint must be gentle, medium or hard, not %(given)s.")
    raise Refusal(422, "bad_difficulty", message % {"given": quoted(difficulty)})


def refuse_seed_for_sprint(length: Length, seed: object) -> None:
    if length == "sprint" and seed:
        message = gettext("A sprint cannot have a seed of your own. Choose a full game for that.")
        raise Refusal(422, "seeded_sprint", message)


class Terms(BaseModel, frozen=True):
    game: GameKey
    length: Length = Field(
        default="full",
        description="A `sprint` starts late in a deal, with a win two or three minutes away.",
    )
    time_limit: StrictInt | None = Field(
        default=None,
        ge=MIN_TIME_LIMIT,
        le=MAX_TIME_LIMIT,
        description="In seconds: by default 300 for a sprint, 600 for Milligan Harp, "
        "and 900 for the others.",
    )
    undo: StrictBool = True
    safe_undo: StrictBool = Field(
        default=True,
        description="Undo stops at a move that turned up a face-down card or used the stock. "
        "In a race on a typed `seed`, it is false by default.",
    )
    idle_limit: StrictInt | None = Field(
        default=None,
        ge=MIN_IDLE_LIMIT,
        le=MAX_TIME_LIMIT,
        description="The last racer still playing is stopped after so many seconds with no move.",
    )
    boards: Boards = Field(
        default="veiled",
        description="`open` shows spectators what each racer sees. `veiled` shows a face only "
        "once every racer still playing has turned that card up. "
        "In a race on a typed `seed`, it is `open` by default.",
    )
    difficulty: Difficulty = Field(
        default="fair",
        description="A grade; `gentle`, a deal that weak players usually win; or `fair`, any "
        "deal that can be won without seeing hidden cards. "
        "A sprint is `gentle`, `medium` or `hard`, and takes `easy` and `fair` for `gentle`.",
    )
    allowance: StrictBool = Field(
        default=True,
        description="In a sprint, it limits the moves onto piles. It means nothing in a full game.",
    )

    @property
    def rules(self) -> engine.Rules:
        return engine.rules_for(self.game)

    @property
    def seconds(self) -> int:
        """The time limit, with the default filled in."""
        return self.time_limit or default_time_limit(self.rules, self.length)

    @property
    def category(self) -> Category:
        return Category(self.rules, self.length)

    def report(self, *, seed_chosen: bool) -> dict[str, object]:
        """The fields of `TermsOut`. A typed seed has no difficulty, as no deal was drawn by one."""
        return {**self.model_dump(), "difficulty": None if seed_chosen else self.difficulty}

    @property
    def grade(self) -> Difficulty:
        """The difficulty, under the name that a sprint has for it."""
        return sprint_grade(self.difficulty) if self.length == "sprint" else self.difficulty

    @property
    def deal_kind(self) -> str:
        """What to ask the pool for."""
        if self.length == "full":
            return self.difficulty
        return "sprint" if self.grade == "gentle" else f"sprint-{self.grade}"


class RaceTerms(Terms, frozen=True):
    """Those of a race, which unlike a round need not be played by everyone at once."""

    start: Start = Field(
        default="together",
        description="With `any_time`, each racer plays when they like, on their own clock.",
    )
    open_for: StrictInt = Field(
        default=USUAL_OPEN_FOR,
        ge=MIN_OPEN_FOR,
        le=MAX_OPEN_FOR,
        description="With `any_time`: for how many seconds a racer can start.",
    )


class TermsOut(Answer):
    """The terms as the API reports them. Answers that describe a contest extend this."""

    game: str
    length: Length
    time_limit: int
    undo: bool
    safe_undo: bool
    idle_limit: int | None
    boards: Boards
    allowance: bool
    difficulty: str | None = Field(description="As asked for. Null if the host chose the seed.")


class RaceTermsOut(TermsOut):
    start: Start
    open_for: int
