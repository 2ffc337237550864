"""Spectators' sockets, and the veil that hides some cards from them."""
