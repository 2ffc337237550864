from django.dispatch import Signal

rematch_opened = Signal()
"""`race` follows `previous`, and has its first seat taken. Sent inside that transaction."""
