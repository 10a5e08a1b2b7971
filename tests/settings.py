"""The real settings, with a throwaway data folder and nothing inherited from the shell."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MEJAPOP_")]:
    del os.environ[name]
os.environ["MEJAPOP_DATA_DIR"] = tempfile.mkdtemp(prefix="mejapop-")
atexit.register(shutil.rmtree, os.environ["MEJAPOP_DATA_DIR"], ignore_errors=True)

# Tests create and drop databases, so they never use a DATABASE_URL meant for a real site.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from mejapop.settings import *  # noqa: E402, F403

RATE_LIMITS = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
