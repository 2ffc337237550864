"""Terms as one value, which is validated once and then passed about whole."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from games import engine

MIN_TIME_LIMIT, MAX_TIME_LIMIT = 5, 3600

GameKey = Annotated[
    str,
    AfterValidator(lambda key: engine.rules_for(key).key),
    Field(json_schema_extra={"enum": list(engine.GAMES)}),
]
Seed = Annotated[str | StrictInt, AfterValidator(lambda typed: engine.clean_seed(str(typed)))]
Boards = Literal["open", "veiled"]
Difficulty = Literal["fair", "gentle", "easy", "medium", "hard"]


def default_time_limit(rules: engine.Rules) -> int:
    """In seconds. A game with a waste takes many more moves."""
    return 600 if rules.stock == "deal" else 900


class Terms(BaseModel, frozen=True):
    game: GameKey
    time_limit: StrictInt | None = Field(
        default=None,
        ge=MIN_TIME_LIMIT,
        le=MAX_TIME_LIMIT,
        description="In seconds: by default 600 for Milligan Harp, and 900 for the others.",
    )
    undo: StrictBool = True
    boards: Boards = Field(
        default="open",
        description="`open` shows spectators what each racer sees. `veiled` shows a face only "
        "once every racer still playing has turned that card up.",
    )
    difficulty: Difficulty = Field(
        default="fair",
        description="A grade; `gentle`, a deal that weak players usually win; or `fair`, any "
        "deal that can be won without seeing hidden cards.",
    )

    @property
    def rules(self) -> engine.Rules:
        return engine.rules_for(self.game)

    @property
    def seconds(self) -> int:
        """The time limit, with the default filled in."""
        return self.time_limit or default_time_limit(self.rules)


class TermsOut(BaseModel):
    """The terms as the API reports them. Answers that describe a contest extend this."""

    game: str
    time_limit: int
    undo: bool
    boards: Boards
    difficulty: str | None = Field(description="As asked for. Null if the host chose the seed.")
