"""Settings. What an operator may change comes from the environment: see `docs/running.md`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from harpsite import data_dir

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent
# A wheel carries `templates/` and `seeds/` inside this package.
_RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _CHECKOUT

DATA_DIR = data_dir.prepare(Path(env.str("HARP_DATA_DIR", "") or user_data_path("harp")))
SEEDS_DIR = _RESOURCES / "seeds"
RATE_LIMITS: bool = env.str("HARP_RATE_LIMITS", "on").lower() != "off"
POOL_SIZE: int = env.int("HARP_POOL_SIZE", 20)
AWAY_SECONDS: int = env.int("HARP_AWAY_SECONDS", 120)

DEBUG: bool = env.bool("HARP_DEBUG", False)
SECRET_KEY: str = env.str("HARP_SECRET_KEY", "") or data_dir.secret_key(DATA_DIR)
ALLOWED_HOSTS: list[str] = [
    *env.list("HARP_ALLOWED_HOSTS", default=[]),
    *("localhost", "127.0.0.1", "[::1]"),
]

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "servestatic",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "harpsite",
    "games.players",
    "games.plays",
    "games.ladders",
    "games.ratings",
    "games.races",
    "games.daily",
    "games.standins",
    "games.lobby",
    "games.replays",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "harpsite.api_errors.JsonErrorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "harpsite.page_errors.RefusalPagesMiddleware",
]

ROOT_URLCONF = "harpsite.urls"
ASGI_APPLICATION = "harpsite.asgi.application"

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
                "django.templatetags.static",
                "harpsite.templatetags.harp",
            ],
        },
    }
]


def _database() -> dict[str, Any]:
    url = env.str("DATABASE_URL", "")
    config: dict[str, Any] = (
        env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "harp.sqlite3"}
    )
    if config.get("ENGINE") == "django.db.backends.sqlite3":
        options: dict[str, Any] = {
            # Writers queue for the lock up front, instead of failing when a read turns to a write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, because an acknowledged move must survive a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    elif config.get("ENGINE") == "django.db.backends.postgresql":
        if not find_spec("psycopg_pool"):
            raise ImproperlyConfigured("PostgreSQL needs Harp's `postgres` extra to be installed.")
        options = {"pool": {"min_size": 4, "max_size": 20}}
    else:
        raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
    return {**config, "OPTIONS": {**options, **config.get("OPTIONS", {})}}


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MAIL_IS_SET = bool(env.str("EMAIL_URL", ""))
globals().update(env.email_url_config(env.str("EMAIL_URL", "") or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = env.str("HARP_MAIL_FROM", "harp@localhost")

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["games.players.logins.PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "games.players.logins.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", *["email"] * MAIL_IS_SET]
ACCOUNT_USERNAME_VALIDATORS = "games.players.names.USERNAME_VALIDATORS"
ACCOUNT_USERNAME_BLACKLIST = ["admin", "administrator", "harp", "you"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_IS_SET else "none"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_SESSION_REMEMBER = True
# Raised so that a club behind one address fits. Guessing at any one account stays slow.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "180/m/ip",
    "login": "180/m/ip",
    "login_failed": "60/m/ip,5/300s/key",
}
# The cookie is all that a guest has.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_CHECKOUT / "games" / "static"]
STORAGES = {"staticfiles": {"BACKEND": "harpsite.static_files.ModuleStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the client's news, not the operator's.
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},
    },
}
