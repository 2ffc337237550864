from games.players.presence import share_presence

CHORES = {"upkeep": [share_presence]}
