from games.bots.driver import Driver
from games.bots.models import ScriptedPlay
from games.live.housekeeping import only_if

CHORES = {"bots": [only_if(ScriptedPlay.objects.filter(is_done=False), Driver())]}
