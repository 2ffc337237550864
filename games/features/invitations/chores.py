from games.features.invitations.services import expire_invitations
from games.runtime.live.housekeeping import every

CHORES = {"upkeep": [every(10, expire_invitations)]}
