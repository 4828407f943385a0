"""An empty SQLite database with all its tables. Migrating takes seconds, so tests copy this one."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings

from turnpost.server.folder import DATABASE

ROOT = Path(__file__).parents[1]
MIGRATE = [sys.executable, "-m", "django", "migrate", "--settings=turnpost.server.settings"]


@cache
def empty_database():
    """It is kept between runs, and made again when a migration changes."""
    migrations = sorted(ROOT.glob("src/turnpost/*/migrations/*.py"))
    sources = [version("django"), version("django-axes"), *(m.read_bytes() for m in migrations)]
    kept = ROOT / ".pytest_cache" / f"{sha256(repr(sources).encode()).hexdigest()[:16]}.sqlite3"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            env = {"TURNPOST_DATA": folder, "TURNPOST_SECRET_KEY": settings.SECRET_KEY}
            subprocess.run(MIGRATE, env=os.environ | env | {"DATABASE_URL": ""}, check=True)
            Path(folder, DATABASE).replace(kept)  # whole, since another process may be looking
    return kept


def with_database(folder):
    """Gives a data folder a copy, unless it has a database. Returns the folder."""
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (folder / DATABASE).exists():
        shutil.copy(empty_database(), folder / DATABASE)
    return folder
