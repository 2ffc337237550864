from datetime import date, datetime

from pydantic import BaseModel, Field

from games.core.plays.schemas import Standing
from games.runtime.answers import Answer


class AttemptOut(BaseModel):
    id: str = Field(description="The play's. Its hour starts when its socket is first opened.")
    day: date


class Par(BaseModel):
    """The best position that one of the site's bots reached."""

    strength: str
    home: int
    time_ms: int


class DailyOut(Answer):
    game: str
    day: date
    difficulty: str | None = Field(description="`gentle` or a grade, by the day of the week.")
    ends_at: datetime = Field(description="When the next day's deal opens.")
    commitment: str = Field(description="The hex SHA-256 of `commit:SEED`.")
    seed: str | None = Field(description="Null until the day and its last attempt have ended.")
    winning_line: list[str] | None = Field(description="Published with the seed.")
    par: Par | None = Field(description="Null until the bot has played.")
    first_sight_first: bool = Field(
        description="Whether, at equal cards home, first sight ranks above a peek."
    )
    own_repeats: bool = Field(description="Whether yours is too like an earlier one to be `clean`.")
    own_text: str = Field(
        description="Your result as lines to share. Empty if it is running, or filtered."
    )
    total: int = Field(description="How many stand on the leaderboard.")
    page: int
    pages: int
    standings: list[Standing] = Field(description="Best first, 200 a page. Accounts only.")
    own: Standing | None = Field(description="Yours. For a guest, the place that it would have.")
