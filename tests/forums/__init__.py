"""Small generated forums in many markups, for testing the crawler on software it has never met."""

from functools import cache

from tests.forums.forum import Forum, assemble
from tests.forums.server import serve
from tests.forums.skins import BY_NAME

__all__ = ["SKINS", "Forum", "build", "serve"]

SKINS = list(BY_NAME)


@cache
def build(name):
    return assemble(BY_NAME[name]())
