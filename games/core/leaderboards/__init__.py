"""Leaderboards of any kind, whose cost to read does not grow with their length."""
