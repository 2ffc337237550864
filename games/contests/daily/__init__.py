"""The daily deal, its attempts and its tables."""
