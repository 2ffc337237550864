import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.ops.interface import facts  # noqa: E402

print(*sorted(facts()), sep="\n")
