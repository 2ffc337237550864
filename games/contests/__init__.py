"""The kinds of contest, and in `shared/` the rules that they have in common."""
