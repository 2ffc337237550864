from games.invitations.services import expire_invitations
from games.live.housekeeping import every

CHORES = {"upkeep": [every(10, expire_invitations)]}
