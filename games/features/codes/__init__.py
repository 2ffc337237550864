"""Short codes that lead to a race or a tournament."""
