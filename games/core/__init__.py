"""What every contest is made of: deals, terms, plays, bots, leaderboards and ratings."""
