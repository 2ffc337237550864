"""Signing up and logging in, the account pages, and merging, banning and deleting accounts."""
