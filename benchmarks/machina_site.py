"""The django-machina forum that `sign_in_machina.py` starts: FOLDER PORT links|stock."""

import sys
from pathlib import Path
from wsgiref.simple_server import WSGIRequestHandler, make_server

import django
import machina
from django.conf import settings

BOARDS = {"Open house": 4, "Members lounge": 24}  # with their threads
WORDS = ("kettle", "garden", "bicycle", "lantern", "harbour", "violin", "meadow")
WORDS += ("compass", "pepper", "quilt", "saddle")
APPS = (
    "forum forum_conversation forum_conversation.forum_attachments forum_conversation.forum_polls "
    "forum_feeds forum_moderation forum_search forum_tracking forum_member forum_permission"
)
LOGIN = """<title>Sign in</title><form method="post">{% csrf_token %}{{ form.as_p }}
<button id="submit">Sign in</button></form>"""
LINKS = """{% extends "machina/board_base.html" %}{% block header_collapse %}{{ block.super }}
{% if request.user.is_authenticated %}<form method="post" action="/accounts/logout/">
{% csrf_token %}<button>Sign out</button></form>
{% else %}<a href="/accounts/login/">Sign in</a>{% endif %}{% endblock %}"""

urlpatterns = []


def configure(folder, has_links):
    own = {"registration/login.html": LOGIN} | ({"board_base.html": LINKS} if has_links else {})
    loaders = [
        ("django.template.loaders.locmem.Loader", own),
        "django.template.loaders.filesystem.Loader",
        "django.template.loaders.app_directories.Loader",
    ]
    processors = [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "machina.core.context_processors.metadata",
    ]
    cache = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
    templates = Path(machina.MACHINA_MAIN_TEMPLATE_DIR)
    settings.configure(
        SECRET_KEY="only for this run",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        STATICFILES_DIRS=[machina.MACHINA_MAIN_STATIC_DIR],
        LOGIN_REDIRECT_URL="/forum/",
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        DATABASES={
            "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "forum.db"}
        },
        CACHES={"default": cache, "machina_attachments": cache},
        HAYSTACK_CONNECTIONS={
            "default": {"ENGINE": "haystack.backends.simple_backend.SimpleEngine"}
        },
        INSTALLED_APPS=[
            *(f"django.contrib.{x}" for x in ("auth", "contenttypes", "sessions", "staticfiles")),
            *("mptt", "haystack", "widget_tweaks", "machina"),
            *(f"machina.apps.{name}" for name in APPS.split()),
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "machina.apps.forum_permission.middleware.ForumPermissionMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": [templates, templates.parent],
                "OPTIONS": {"loaders": loaders, "context_processors": processors},
            }
        ],
    )
    django.setup()


def fill():
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from machina.apps.forum.models import Forum
    from machina.apps.forum_conversation.models import Post, Topic
    from machina.apps.forum_permission.shortcuts import assign_perm

    call_command("migrate", verbosity=0)
    ann = User.objects.create_user("ann", password="correct-horse")
    people = [ann, *(User.objects.create_user(name) for name in ("bert", "chen", "dora"))]
    for name, threads in BOARDS.items():
        board = Forum.objects.create(name=name, type=Forum.FORUM_POST)
        readers = {"Open house": [ann, django.contrib.auth.models.AnonymousUser()]}
        for user in readers.get(name, [ann]):
            assign_perm("can_see_forum", user, board)
            assign_perm("can_read_forum", user, board)
        for number in range(threads):
            subject = f"The {WORDS[number % 11]} and the {WORDS[(number + threads) % 7]} ({number})"
            topic = Topic.objects.create(
                forum=board, poster=people[number % 4], subject=subject, type=0, status=0
            )
            for place in range(18 if number == 1 else 2 + number % 3):
                first, second = WORDS[(number + place) % 11], WORDS[place * 3 % 11]
                text = f"My {first} lasted {topic.id} years, and the {second} cost {place} pounds."
                poster = people[(number + place) % 4]
                Post.objects.create(topic=topic, poster=poster, subject=subject, content=text)


class Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


def serve(port):
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.servers.basehttp import ThreadedWSGIServer
    from django.core.wsgi import get_wsgi_application
    from django.urls import include, path

    urlpatterns.append(path("accounts/", include("django.contrib.auth.urls")))
    urlpatterns.append(path("forum/", include("machina.urls")))
    site = StaticFilesHandler(get_wsgi_application())
    make_server("127.0.0.1", port, site, ThreadedWSGIServer, Quiet).serve_forever()


if __name__ == "__main__":
    configure(Path(sys.argv[1]), sys.argv[3] == "links")
    fill()
    serve(int(sys.argv[2]))
