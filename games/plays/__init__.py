"""Deals, plays and their logs, and the socket that moves arrive on."""
