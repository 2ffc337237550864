"""Plays and their logs, the socket that moves arrive on, and the base class of contests."""
