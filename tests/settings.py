"""The real settings, over a throwaway folder. DATABASE_URL moves the tests to PostgreSQL."""

import atexit
import os
import shutil
import tempfile
from unittest import mock

_folder = tempfile.mkdtemp(prefix="turnpost-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

for _name in [name for name in os.environ if name.startswith("TURNPOST_")]:
    del os.environ[_name]
with mock.patch.dict(
    os.environ, TURNPOST_DATA=_folder, TURNPOST_SECRET_KEY="a test key " * 5 + "!"
):
    from turnpost.server.settings import *  # noqa: F403
    from turnpost.server.settings import DATABASES

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since a database in memory locks differently.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    # It need not outlive a power cut. The servers that tests start keep the real setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every new test client lists the static files. A real server does so once.
WHITENOISE_AUTOREFRESH = True
