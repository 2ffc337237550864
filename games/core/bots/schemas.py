from pydantic import BaseModel

from games.solver.ladder import Level


class BotIn(BaseModel):
    strength: Level
