"""The site with one more contest, as if `time_trial/` had been put into `games/`."""

from pathlib import Path

import games
from harpsite.settings import *  # noqa: F403

games.__path__.append(str(Path(__file__).parent))
INSTALLED_APPS += ["games.time_trial"]  # noqa: F405
