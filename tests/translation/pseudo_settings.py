"""The site's settings, with the pseudo-locale that a test has written to `PSEUDO_LOCALES`."""

import os

from harpsite.settings import *  # noqa: F403
from tests.translation.pseudo import LANGUAGE

LANGUAGES = [("en", "English"), (LANGUAGE, "Pseudo")]
LOCALE_PATHS = [os.environ["PSEUDO_LOCALES"]]
