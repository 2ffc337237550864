"""Invitations to race, from one account to another."""
