"""An account's public page."""
