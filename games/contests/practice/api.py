from django.http import HttpRequest
from django.utils.translation import gettext
from ninja import Router

from games import engine
from games.contests.practice import aids, offline, services
from games.contests.practice.schemas import (
    HintOut,
    OfflinePlayIn,
    PlayIn,
    PlayOut,
    RewindOut,
    SolutionOut,
)
from games.core.deals.models import Deal
from games.core.deals.practice_seeds import pick_seed
from games.core.deals.practice_sprints import pick_sprint
from games.core.terms.values import refuse_seed_for_sprint, sprint_grade
from games.players.http_auth import AS_PLAYER, caller
from games.players.schemas import Listing
from games.runtime.live.limits import Limit
from games.runtime.refusals import Refusal, answers

router = Router(tags=["Plays"])

PLAYS = Limit("new-plays", 120)
COPIED_MOVES = Limit("copied-moves", 60_000)


@router.post("/plays", auth=AS_PLAYER, response=answers(PlayOut))
def create_play(request: HttpRequest, body: PlayIn) -> PlayOut:
    """Begin a practice play. Its moves go over the socket at `/ws/v1/plays/ID`."""
    PLAYS.spend(caller(request).id)
    if body.moves:
        COPIED_MOVES.spend_from(request, len(body.moves))
    rules = engine.rules_for(body.game)
    is_sprint = body.length == "sprint" or body.sprint
    if body.moves or body.opening:
        if is_sprint and not body.opening:
            message = gettext("To play on in a sprint, give its seed, its moves and its opening.")
            raise Refusal(422, "no_opening", message)
        seed = str(body.seed or pick_seed(rules, body.difficulty))
        document = {
            "format": 1,
            "seed": seed,
            **body.model_dump(include={"game", "moves", "opening"}),
        }
        return PlayOut.of(
            services.practise_from(caller(request), engine.Record.from_json(document))
        )
    if is_sprint:
        refuse_seed_for_sprint("sprint", body.seed)
        deal = services.find_sprint(
            rules, body.sprint or pick_sprint(rules, sprint_grade(body.difficulty))
        )
    else:
        deal = Deal(game=rules.key, seed=str(body.seed or pick_seed(rules, body.difficulty)))
    play = services.practise(caller(request), deal, resume=body.resume)
    return PlayOut.of(play)


@router.post("/offline-plays", auth=AS_PLAYER, response=answers(PlayOut))
def upload_play(request: HttpRequest, body: OfflinePlayIn) -> PlayOut:
    """Judge and store practice that was played offline. Sending it again adds only what is new."""
    PLAYS.spend(caller(request).id)
    COPIED_MOVES.spend_from(request, len(body.moves))
    record = engine.Record.from_json({"format": 1, **body.model_dump()})
    return PlayOut.of(offline.upload(caller(request), body.id, record, stopped=body.stopped))


@router.put("/plays/{slug:play_id}/listing", auth=AS_PLAYER, response=answers(Listing))
def set_play_listing(request: HttpRequest, play_id: str, body: Listing) -> Listing:
    """Show a practice play on `/watch`, or take it off."""
    services.set_listed(play_id, caller(request), body.listed)
    return body


@router.post("/plays/{slug:play_id}/hint", auth=AS_PLAYER, response=answers(HintOut))
def ask_for_a_hint(request: HttpRequest, play_id: str) -> HintOut:
    """In practice: what a strong player who sees no hidden card would do. Marks it assisted."""
    return aids.hint(play_id, caller(request))


@router.post("/plays/{slug:play_id}/solution", auth=AS_PLAYER, response=answers(SolutionOut))
def ask_for_a_solution(request: HttpRequest, play_id: str) -> SolutionOut:
    """In practice: whether the position can still be won, and how. Marks it assisted."""
    return aids.solution(play_id, caller(request))


@router.post("/plays/{slug:play_id}/rewind", auth=AS_PLAYER, response=answers(RewindOut))
def ask_for_the_way_back(request: HttpRequest, play_id: str) -> RewindOut:
    """In practice: how many undos lead to a position proven winnable. Marks it assisted."""
    return aids.rewind(play_id, caller(request))
