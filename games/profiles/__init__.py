"""An account's public page, and the pages on which its holder manages it."""
