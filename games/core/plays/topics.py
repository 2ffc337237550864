"""What is broadcast in a room. A socket hears only the topics that its audience may.

A topic is one of these kinds, then a colon and the id of what it is about.
"""

CONTEST = "contest"
"""The race, or whatever else the room's plays are part of."""

STATE = "state"
"""The cards of a play in an open room, for its owner and its spectators."""

PRIVATE = "private"
"""The cards of a play in a veiled room, for its owner alone."""

SIGHT = "sight"
"""A veiled play's state, plus the cards that its player has seen. No socket is sent this."""

VEILED = "veiled"
"""What a veil lets spectators see of a play."""

PROGRESS = "progress"
"""A play's counts, and no cards."""

COUNTS = "counts"
"""The same of a sealed play, for which spectators get nothing else."""
SEATED = "seated"
"""A player has joined the room's contest, and may no longer watch it."""

UNSEATED = "unseated"
"""A play was withdrawn before it began."""
