"""Django's settings. Importing this reads the environment and writes nothing."""

from datetime import timedelta
from ipaddress import IPv4Network, IPv6Network
from typing import Any
from urllib.parse import urlsplit

from turnpost.mail import config
from turnpost.server import environment as env
from turnpost.server import folder, logs

TURNPOST_DATA = folder.data_folder()
_public_url = env.variable(
    "TURNPOST_URL",
    env.site_address,
    "",
    "The address at which people reach the site, used in every link that it prints or mails.",
)
_known_url = _public_url or folder.read_data_file(folder.LAST_ADDRESS)
TURNPOST_URL, URL_IS_GUESSED = _known_url or "http://127.0.0.1:8000", not _known_url
TURNPOST_WEB_PROCESSES = env.variable(
    "TURNPOST_WEB_PROCESSES", env.whole_number(1, 64), 1, "How many processes serve pages."
)
TURNPOST_PROXIES: list[IPv4Network | IPv6Network] = env.variable(
    "TURNPOST_PROXIES",
    env.networks,
    [],
    "The proxies whose X-Forwarded-For and X-Forwarded-Proto headers are believed.",
)
SECRET_KEY = env.variable(
    "TURNPOST_SECRET_KEY",
    env.secret,
    folder.read_data_file(folder.SECRET_KEY),
    "Signs sessions and links. Several machines must share one; one machine makes its own.",
)
_log_level = env.variable(
    "TURNPOST_LOG",
    env.one_of("debug", "info", "warning", "error"),
    "info",
    "The least important kind of message to log.",
)
_postgresql = env.variable(
    "DATABASE_URL", env.postgresql, None, "A PostgreSQL database to use in place of SQLite."
)
_wait = env.variable(
    "TURNPOST_DATABASE_WAIT",
    env.whole_number(1, 600),
    20,
    "How many seconds to wait for a database that is locked or does not answer.",
)

# Play by mail. With none of these, letters are read on the web.
TURNPOST_MAIL_ADDRESS = env.variable(
    "TURNPOST_MAIL_ADDRESS", config.game_address, "", "The address that mail is from, and goes to."
)
TURNPOST_SMTP = env.variable(
    "TURNPOST_SMTP", config.smtp_server, None, "The server through which mail is sent."
)
TURNPOST_IMAP = env.variable(
    "TURNPOST_IMAP", config.imap_server, None, "The mailbox from which players' mail is fetched."
)
TURNPOST_IMAP_SECONDS = env.variable(
    "TURNPOST_IMAP_SECONDS", env.whole_number(1, 1800), 60, "How often the mailbox is looked at."
)
TURNPOST_MAIL_LISTEN = env.variable(
    "TURNPOST_MAIL_LISTEN",
    config.listening_server,
    None,
    "Where to listen for mail from your own mail server.",
)
TURNPOST_MAIL_TOKEN = env.variable(
    "TURNPOST_MAIL_TOKEN",
    env.one_of("address", "subject"),
    "address",
    "Where a player's token goes. Choose subject if game+anything@ does not reach the mailbox.",
)

TURNPOST_DISCORD_TOKEN = env.variable(
    "TURNPOST_DISCORD_TOKEN", env.bot_token, "", "The token of your Discord bot, to play there."
)

if (TURNPOST_IMAP or TURNPOST_MAIL_LISTEN) and not TURNPOST_SMTP:
    raise env.BadSetting("Mail that comes in has to be answered. Set TURNPOST_SMTP too.")
if TURNPOST_SMTP and not TURNPOST_MAIL_ADDRESS:
    raise env.BadSetting("Mail needs a sender. Set TURNPOST_MAIL_ADDRESS, as in game@example.org.")

if _postgresql:
    _postgresql["OPTIONS"] = {
        "connect_timeout": _wait,
        "tcp_user_timeout": _wait * 1000,
        "keepalives_idle": 60,
        # The second frees a campaign that was being written from a machine that has vanished.
        "options": f"-c lock_timeout={_wait}s -c idle_in_transaction_session_timeout=5min",
        **_postgresql.get("OPTIONS", {}),
    }
_sqlite = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": TURNPOST_DATA / folder.DATABASE,
    "OPTIONS": {
        # A transaction that starts as a reader cannot wait its turn to write; it just fails.
        "transaction_mode": "IMMEDIATE",
        "timeout": _wait,
        # The rollback journal, since WAL can corrupt a database before SQLite 3.51.3.
        # A write that spilled out of memory would shut readers out from then until its commit.
        "init_command": "PRAGMA synchronous=FULL; PRAGMA cache_spill=OFF",
    },
}
DATABASES: dict[str, dict[str, Any]] = {
    "default": {**(_postgresql or _sqlite), "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "turnpost.table",
    "turnpost.web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "turnpost.web.middleware.health",
    "turnpost.server.proxies.trust_proxies",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "turnpost.web.middleware.content_policy",
    "turnpost.web.middleware.size_limit",
    "turnpost.web.middleware.upload_limit",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "turnpost.web.middleware.local_time",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "turnpost.web.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # a pasted party is corrected in one form
# `size_limit` bounds a request, and a form can then say what is too long.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
CSRF_FAILURE_VIEW = "turnpost.web.held_forms.csrf_failure"
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

AUTH_USER_MODEL = "table.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
SESSION_ENGINE = "turnpost.web.sessions"
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_FORM_FIELD = "username"
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False
AXES_SENSITIVE_PARAMETERS = ["username"]  # kept out of the log: people type passwords there

_site = urlsplit(TURNPOST_URL)
_host = _site.hostname or ""
ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
if not _public_url:  # no link is ever made from a request's host, so any will do
    ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [TURNPOST_URL]
if _site.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _site.netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These two would bind every other site under the host's domain to HTTPS, for good.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

TIME_ZONE = "UTC"
USE_I18N = False

_mail_servers = filter(None, (TURNPOST_SMTP, TURNPOST_IMAP))
LOGGING = logs.logging_to_stderr(
    _log_level,
    [
        SECRET_KEY,
        TURNPOST_DISCORD_TOKEN,
        DATABASES["default"].get("PASSWORD", ""),
        *(s.password for s in _mail_servers),
    ],
)
