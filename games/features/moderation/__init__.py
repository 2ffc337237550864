"""Players' reports, and moderators' decisions about them."""
