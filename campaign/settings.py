"""Django's settings, fed by the environment. docs/hosting.md lists the variables."""

import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from campaign import environment

# Lets annotations such as ModelAdmin[Entry] be evaluated at run time.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# templates/, static/ and docs/rules/ lie beside the package in a checkout, inside it in a wheel.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DATA_DIR = environment.data_dir()
SERVER_LOCK = DATA_DIR / "server.lock"
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.switch("BRINK_DEBUG")

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "campaign.words",
    "campaign.accounts",
    "campaign.campaigns",
    "campaign.bestiary",
    "campaign.characters",
    "campaign.portraits",
    "campaign.guidance",
    "campaign.fights",
    "campaign.forecast",
    "campaign.play",
    "campaign.downtime",
    "campaign.casebook",
    "campaign.search",
    "campaign.vaults",
    "campaign.recaps",
    "campaign.stage",
    "campaign.prep",
    "campaign.screen",
    "campaign.discord",
    "campaign.upgrades",
    "campaign.exchange",
    "campaign.curation",
    "campaign.browsing",
    "campaign.demo",
    "campaign.server",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]

MIDDLEWARE = [
    "campaign.server.tunnel_middleware.TunnelMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "campaign.server.compression.TextGZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "campaign.accounts.middleware.TunnelSessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaign.accounts.middleware.AccountLanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.accounts.middleware.SignInRequiredMiddleware",
    "axes.middleware.AxesMiddleware",
    "campaign.campaigns.middleware.RefusalMiddleware",
]

JOBS_INLINE = False  # Tests do heavy work at once, in their own process.

ROOT_URLCONF = "campaign.urls"
WSGI_APPLICATION = "campaign.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {"environment": "campaign.jinja.environment"},
    },
    {
        # The admin's system checks ask for Django's own engine. No page uses it.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_ROOT = DATA_DIR / "static"
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-br", "Português"),
]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

# Signing in

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
CSRF_FAILURE_VIEW = "campaign.accounts.views.entry.csrf_failure"
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

# A whole table shares one address, so a lock holds one name at one address, and lifts by itself.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_USERNAME_CALLABLE = "campaign.accounts.lockout.attempted_name"
AXES_LOCKOUT_CALLABLE = "campaign.accounts.lockout.refusal"
# A failed attempt is stored with its form, less these fields and "password".
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "current", "csrfmiddlewaretoken"]
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Where the server is reached

# `brink serve` adds to these for its workers, from --host, --lan and --tunnel.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *os.environ.get("BRINK_HOSTS", "").split()]
LAN_URLS = os.environ.get("BRINK_LAN_URLS", "").split()
TUNNEL_URL = os.environ.get("BRINK_TUNNEL_URL", "")

TRUSTED_PROXIES = environment.trusted_proxies()
PUBLIC_URL = ""
if _public := environment.public_url():
    PUBLIC_URL = _public.geturl()
    ALLOWED_HOSTS.append(split_domain_port(_public.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    if _public.scheme == "https":
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
        SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = _public.netloc
        SECURE_REDIRECT_EXEMPT = [r"^health/$"]
        SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
        # HSTS for subdomains, and preloading, would bind sites of the club's that are not Brink.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "tokenless": {
            "class": "campaign.server.logs.TokenlessFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        },
    },
    "filters": {"care": {"()": "campaign.server.logs.LeaveOutCare"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "tokenless",
            "filters": ["care"],
        },
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A refused form or a missing page is no news; a public server logs every request anyway.
        "django.request": {"level": "ERROR"},
        "django.server": {"level": "INFO", "propagate": True},
        # Its lines quote the address asked for, and a Discord webhook's is a secret.
        "urllib3": {"level": "CRITICAL"},
        "uvicorn.access": {"level": "INFO"},
    },
}
