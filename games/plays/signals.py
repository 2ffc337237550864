from django.dispatch import Signal

voiding_changed = Signal()
"""An administrator has voided `play`, or restored it. Sent inside that transaction."""
