"""Clubs: their members, organisers and seasons."""
