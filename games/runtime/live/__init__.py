"""Sockets, broadcasts, batched writes and housekeeping. Nothing here knows about cards."""
