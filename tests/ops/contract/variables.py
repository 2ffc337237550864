"""The environment variables that the settings read, and the default of each."""

import os
import runpy
import tempfile
from unittest import mock

from platformdirs import user_data_path


def describe():
    from harpsite import settings

    return describe_file(settings.__file__)


def describe_file(path):
    """Runs the settings with no variable set, so one that has become required raises here."""
    from harpsite import environment

    defaults, read = {}, environment.text

    def note(name, default=""):
        # A variable may be read twice: once to see whether it is set, and once with its default.
        defaults[name] = default or defaults.get(name, "")
        return read(name, default)

    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, {"HOME": home}, clear=True),
        mock.patch.object(environment, "text", note),
    ):
        values = runpy.run_path(path)
        # These two defaults differ from one machine to the next.
        if values["DATA_DIR"] == user_data_path("harp").resolve():
            defaults["HARP_DATA_DIR"] = "the user's data folder for harp"
        if values["SECRET_KEY"] == (values["DATA_DIR"] / "secret-key").read_text():
            defaults["HARP_SECRET_KEY"] = "the file secret-key in the data folder"
    return defaults


def breaks(released, current):
    for name, default in released.items():
        if name not in current:
            yield f"{name} is no longer read"
        elif current[name] != default:
            yield f"{name} no longer defaults to {default!r}"
