from games.core.leaderboards.consumers import LeaderboardConsumer

SOCKETS = {"leaderboards/<slug:leaderboard_id>": LeaderboardConsumer}
