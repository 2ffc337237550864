from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from games.core.leaderboards.reading import Ranking
from games.core.pages import find_rules
from games.core.ratings.services import leaderboard_id
from games.core.terms.categories import Category
from games.players.schemas import PlayerOut
from games.runtime.paging import API_PAGE_SIZE, Paged, PageNumber
from games.runtime.refusals import answers

router = Router(tags=["People"])


class RatedPlayer(BaseModel):
    place: int
    player: PlayerOut
    rating: int
    races: int
    provisional: bool


class RatingsOut(Paged):
    standings: list[RatedPlayer] = Field(description="Best first, 200 to a page.")


@router.get("/ratings/{slug:game}", response=answers(RatingsOut))
def get_ratings(
    request: HttpRequest, game: str, length: str = "full", page: PageNumber = 1
) -> RatingsOut:
    """The table of ratings for one game and length."""
    category = Category.of(find_rules(game), length)
    found = Ranking(leaderboard_id(category.key)).page(page, None, API_PAGE_SIZE)
    rows = [
        RatedPlayer(place=r.place, player=PlayerOut.of(r.player), **r.figures) for r in found.rows
    ]
    return RatingsOut(standings=rows, **found.paging)
