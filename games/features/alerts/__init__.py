"""Alerts, which reach a player who has no page open: by Web Push, or by mail."""
