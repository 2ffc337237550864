"""An example contest: five minutes on a secret deal of one's own, with a leaderboard."""
