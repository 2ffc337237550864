"""What is waiting for a player, and the socket that tells every page of it."""
