"""Replays and reviews of finished plays, and of uploaded records."""
