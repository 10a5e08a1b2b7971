"""Django's settings. What a host may change comes from the environment: see docs/hosting.md."""

from mejapop.server import environment, paths

YEAR = 365 * 24 * 60 * 60

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
WIFI_ADDRESSES = environment.wifi_addresses()
TRUSTED_PROXIES = environment.trusted_proxies()
RATE_LIMITS = environment.switch("MEJAPOP_RATE_LIMITS", default=True)

DEBUG = environment.debug()
SECRET_KEY = environment.secret_key(DATA_DIR)
ALLOWED_HOSTS = environment.allowed_hosts()
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "mejapop.server",
    "mejapop",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "mejapop.web.middleware.Compression",
    "mejapop.web.middleware.private_by_default",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "mejapop.web.middleware.only_utf8",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "mejapop.web.middleware.Throttle",
    "mejapop.web.middleware.AdminSessions",
    "mejapop.web.middleware.AdminAuthentication",
    "mejapop.web.middleware.LazyMessages",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "mejapop.urls"
WSGI_APPLICATION = "mejapop.server.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "mejapop.web.live.tags",
                "mejapop.web.tags",
            ],
            "libraries": {
                "entry": "mejapop.entry.tags",
                "restoring": "mejapop.restoring.tags",
                "rules": "mejapop.setup.tags",
                "tiles": "mejapop.counting.tags",
            },
        },
    }
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

STATIC_URL = "/static/"
STATICFILES_DIRS = [] if paths.INSTALLED else [paths.STATIC_SOURCES]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "mejapop.server.static.HashedFiles"},
}

LANGUAGE_CODE = "en"
# A browser that asks for plain "zh" gets the first Chinese listed.
LANGUAGES = [
    ("en", "English"),
    ("ms", "Bahasa Melayu"),
    ("zh-hans", "简体中文"),
    ("zh-hant", "繁體中文"),
]
FORMAT_MODULE_PATH = "mejapop.text.formats"
LOCALE_PATHS = [paths.LOCALE]
LANGUAGE_COOKIE_AGE = YEAR
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

HTTPS = PUBLIC_URL.startswith("https:")
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "mejapop.web.errors.csrf_failure"
SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^health$"]
SECURE_HSTS_SECONDS = YEAR if HTTPS else 0
# Over plain HTTP a browser ignores this header and complains about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# HSTS for subdomains, and preloading, would bind the other sites on a club's domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

MAX_BODY_BYTES = 256 * 1024
MAX_IMPORT_BYTES = 20 * 1024 * 1024

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "mejapop.server.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
    },
}
