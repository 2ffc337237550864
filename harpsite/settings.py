"""Settings. What an operator may change comes from the environment: see `docs/running.md`."""

import re
import sqlite3
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path

from games.engine import GAMES
from games.players.cookies import cookie_name
from games.runtime.jobs import queues
from harpsite import data_dir
from harpsite import environment as env

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent
# A wheel carries `templates/` and `seeds/` inside this package.
_RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _CHECKOUT

DATA_DIR = data_dir.prepare(Path(env.text("HARP_DATA_DIR") or user_data_path("harp")))
SEEDS_DIR = _RESOURCES / "seeds"
RATE_LIMITS = env.switch("HARP_RATE_LIMITS", "on")
POOL_SIZE = env.whole_number("HARP_POOL_SIZE", 20, least=0)
DAILY_WEEK = env.week(
    "HARP_DAILY_WEEK",
    choices=("gentle", "easy", "medium", "hard", "fair"),
    default="gentle gentle easy medium medium hard easy",
)
TOURNAMENT_EVERY = env.whole_number("HARP_TOURNAMENT_EVERY", 60, least=0, most=7 * 24 * 60)
TOURNAMENT_ROUNDS = env.whole_number("HARP_TOURNAMENT_ROUNDS", 3, least=1, most=20)
TOURNAMENT_GAMES = env.some_of("HARP_TOURNAMENT_GAMES", tuple(GAMES))
PUSH_SERVICES: list[str] = [each.rstrip("/") for each in env.items("HARP_PUSH_SERVICES")]
AWAY_SECONDS = env.whole_number("HARP_AWAY_SECONDS", 120, least=1)

DEBUG = env.switch("HARP_DEBUG", "off")
GENERATED_SECRET_KEY = "" if env.text("HARP_SECRET_KEY") else data_dir.secret_key(DATA_DIR)
SECRET_KEY = env.text("HARP_SECRET_KEY", GENERATED_SECRET_KEY)
LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
_hosts = env.hosts("HARP_ALLOWED_HOSTS")
ALLOWED_HOSTS: list[str] = [*(re.sub(r":\d+$", "", host) for host in _hosts), *LOOPBACK_HOSTS]
# Some tunnels rewrite the Host header. A wildcard is left out, as it may cover strangers' tunnels.
CSRF_TRUSTED_ORIGINS = [f"https://{host}" for host in _hosts if host[0] not in ".*"]
CSRF_FAILURE_VIEW = "harpsite.page_errors.csrf_failure"
METRICS_TOKEN: str = env.text("HARP_METRICS_TOKEN")
PORT = env.whole_number("PORT", 8000, least=0, most=65535)
DOMAIN: str = env.parsed("HARP_DOMAIN", env.domain, "one name, like harp.example")
_backups = env.text("HARP_BACKUP_DIR", str(DATA_DIR / "backups") if DOMAIN else "")
BACKUP_DIR = Path(_backups).expanduser() if _backups.lower() not in ("", "off") else None
PRUNE_DAYS = env.whole_number("HARP_PRUNE_DAYS", 90 if DOMAIN else 0, least=0, most=36_500)
PROXY_HOPS = env.whole_number("HARP_PROXY_HOPS", 0, least=0, most=9)
TRUSTED_PROXIES: list[str] = ["127.0.0.1"] if DOMAIN else env.items("HARP_TRUSTED_PROXIES")
try:
    [ip_network(proxy, strict=False) for proxy in TRUSTED_PROXIES]
except ValueError as error:
    raise ImproperlyConfigured(f"HARP_TRUSTED_PROXIES: {error}.") from None

if DOMAIN and (PROXY_HOPS or env.text("HARP_PUBLIC_URL") or env.text("HARP_TRUSTED_PROXIES")):
    raise ImproperlyConfigured(
        "With HARP_DOMAIN, Harp runs its own proxy. Unset it, or else HARP_PUBLIC_URL, "
        "HARP_TRUSTED_PROXIES and HARP_PROXY_HOPS."
    )
if PROXY_HOPS and TRUSTED_PROXIES:
    raise ImproperlyConfigured("Set HARP_TRUSTED_PROXIES or HARP_PROXY_HOPS, but not both.")

PUBLIC_URL: str = f"https://{DOMAIN}" if DOMAIN else env.text("HARP_PUBLIC_URL").rstrip("/")
if PUBLIC_URL:
    _address = urlsplit(PUBLIC_URL)
    if _address.scheme != "https" or not _address.hostname or _address.path.strip("/"):
        raise ImproperlyConfigured(
            "HARP_PUBLIC_URL must be like https://harp.example, with no path."
        )
    if DEBUG:
        raise ImproperlyConfigured("HARP_DEBUG would show hidden cards on a public site. Unset it.")
    if not (TRUSTED_PROXIES or PROXY_HOPS):
        raise ImproperlyConfigured(
            "HARP_PUBLIC_URL needs HARP_TRUSTED_PROXIES or HARP_PROXY_HOPS: what ends TLS?"
        )
    ALLOWED_HOSTS.append(_address.hostname)
    CSRF_TRUSTED_ORIGINS.append(f"https://{_address.netloc}")
    SECURE_SSL_HOST = _address.netloc
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Browsers' preload lists are hard to leave, and are for a domain's owner to choose.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "harpsite",  # It is first, so that its commands replace Django's.
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "harpsite.apps.StaticFilesConfig",
    "allauth",
    "allauth.account",
    "django_tasks",
    "django_tasks_db",
    "ninja",  # For its copy of Swagger UI.
    # The site gathers each app's contest, pages, API routes, sockets and chores by itself.
    "games.runtime.jobs",
    "games.players",
    "games.core.deals",
    "games.contests.practice",
    "games.core.plays",
    "games.core.spectating",
    "games.core.leaderboards",
    "games.core.ratings",
    "games.contests.shared",
    "games.contests.races",
    "games.core.bots",
    "games.features.bot_races",
    "games.features.lobby",
    "games.contests.daily",
    "games.contests.clubs",
    "games.contests.tournaments",
    "games.features.streams",
    "games.features.codes",
    "games.features.replays",
    "games.features.previews",
    "games.features.teaching",
    "games.features.profiles",
    "games.features.accounts",
    "games.core.relations",
    "games.features.invitations",
    "games.features.moderation",
    "games.features.activity",
    "games.features.alerts",
    "games.sitepages",
]

MIDDLEWARE = [
    "harpsite.probes.ProbesMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "harpsite.logs.RequestLogMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "harpsite.cross_origin.PublicReadsMiddleware",
    "harpsite.api_errors.JsonErrorsMiddleware",
    "harpsite.malformed.MalformedRequestsMiddleware",
    "games.players.cookies.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "harpsite.stray_links.StrayEndingsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.features.accounts.bans.BanNoticeMiddleware",
    "harpsite.page_errors.RefusalPagesMiddleware",
]

ROOT_URLCONF = "harpsite.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_RESOURCES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.players.http_auth.visitor_context",
                "harpsite.views.site_context",
            ],
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "harpsite.templatetags.harp",
            ],
        },
    }
]


def _database() -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "harp.sqlite3",
    }
    if env.text("DATABASE_URL"):
        form = "like postgres://user:password@host/name, with any / # or ? in a password %-escaped"
        if re.fullmatch("sqlite://[^/]*/?|.*:memory:.*", env.text("DATABASE_URL")):
            raise ImproperlyConfigured(
                "DATABASE_URL names no file, so every game would be lost at exit. Write "
                "sqlite:///harp.db for a file in this folder, or sqlite:////var/lib/harp.db."
            )
        config = env.address("DATABASE_URL", Env.db_url_config, form)
    if config.get("ENGINE") == "django.db.backends.sqlite3":
        # Django asks for less, but moves are stored with `UPDATE ... FROM`.
        if sqlite3.sqlite_version_info < (3, 33):
            raise ImproperlyConfigured(f"Harp needs SQLite 3.33, not {sqlite3.sqlite_version}.")
        config |= {"ENGINE": "games.runtime.live.sqlite", "CONN_MAX_AGE": 600}
        options: dict[str, Any] = {
            # Writers queue for the lock up front, instead of failing when a read turns to a write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # An acknowledged move must survive a power cut. On macOS that takes `fullfsync` too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
    elif config.get("ENGINE") == "django.db.backends.postgresql":
        if not find_spec("psycopg_pool"):
            raise ImproperlyConfigured("PostgreSQL needs Harp's `postgres` extra to be installed.")
        config["CONN_HEALTH_CHECKS"] = True
        options = {
            # The pool's retry delay grows, so a long `reconnect_timeout` would slow recovery.
            "pool": {"min_size": 4, "max_size": 24, "timeout": 8, "reconnect_timeout": 2},
            "connect_timeout": 5,
            # These two detect a database whose machine has vanished without closing the connection.
            "keepalives_idle": 10,
            "tcp_user_timeout": 20_000,
        }
    else:
        raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
    return {**config, "OPTIONS": {**options, **config.get("OPTIONS", {})}}


DATABASES = {"default": _database()}
_REDIS_FORM = "like redis://:password@host:6379/0, or rediss:// for TLS, with redis-py's options"
REDIS_URL: str = env.address("REDIS_URL", env.redis_address, _REDIS_FORM)
CACHES = {
    "default": {"BACKEND": "games.runtime.live.cache.ForgivingRedisCache", "LOCATION": REDIS_URL}
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
TASKS = {"default": {"BACKEND": "games.runtime.jobs.backend.Backend", "QUEUES": queues.ALL}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MAIL_IS_SET = bool(env.text("EMAIL_URL"))
_MAIL_FORM = "like smtp+tls://user:password@mail.example:587"
globals().update(env.address("EMAIL_URL", Env.email_url_config, _MAIL_FORM, "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = env.text("HARP_MAIL_FROM", "harp@localhost")

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["games.features.accounts.logins.PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "games.features.accounts.logins.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", *["email"] * MAIL_IS_SET]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_IS_SET else "none"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# An address blocks nobody's sign-up, and nobody learns from the form that it is in use.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_SESSION_REMEMBER = True
# Raised so that a club behind one address fits. Guessing at any one account stays slow.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "180/m/ip",
    "login": "180/m/ip",
    "login_failed": "60/m/ip,5/300s/key",
}
SESSION_COOKIE_NAME = cookie_name(SECRET_KEY)
# By default messages go in a cookie, whose name every Django site on the host would share.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# The cookie is all that a guest has. Each day of use renews it.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],  # Style sheets hold their drawings.
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español")]
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_CHECKOUT / "games" / "static"]
STORAGES = {"staticfiles": {"BACKEND": "harpsite.static_files.BundlingStorage"}}

_LOG_LEVEL: str = env.text("HARP_LOG_LEVEL", "warning").upper()
if _LOG_LEVEL not in ("INFO", "WARNING", "ERROR"):
    raise ImproperlyConfigured("HARP_LOG_LEVEL must be info, warning or error.")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "harpsite.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s",
        }
    },
    "filters": {"unknown_host": {"()": "harpsite.logs.UnknownHostFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # 4xx answers are not logged, as the operator need not act on them.
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "games": {"level": _LOG_LEVEL},
        "harpsite": {"level": _LOG_LEVEL},
        "psycopg.pool": {"level": "ERROR"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["unknown_host"]},
        "django.security.csrf": {"level": "ERROR"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},
    },
}
