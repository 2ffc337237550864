"""Racing the site's bots and ghosts: the ladder, and challenges to beat a run."""
