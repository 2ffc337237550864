"""The queues. Each process runs one job at a time from each, so no queue holds up another."""

RESULTS = "results"
"""Short database work, such as finishing a race or updating a leaderboard."""

BOTS = "bots"
DEALS = "deals"
MAIL = "mail"
PACKING = "packing"
PUSH = "push"
REVIEWS = "reviews"

ALL = (RESULTS, BOTS, DEALS, MAIL, PACKING, PUSH, REVIEWS)
