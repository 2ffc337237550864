"""Deals, the pool of secret ones that are proven winnable, and the public practice seeds."""
