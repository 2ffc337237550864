"""Runs the site on daphne or uvicorn, in one process or several."""
