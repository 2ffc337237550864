"""Who is playing: guests and accounts, and how a request proves to be one."""
