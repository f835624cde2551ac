"""The skins, by name."""

from tests.forums.skins.arrows import Arrows
from tests.forums.skins.bordered import Bordered
from tests.forums.skins.component import Component
from tests.forums.skins.deflist import Deflist
from tests.forums.skins.dotpage import Dotpage
from tests.forums.skins.fallback import Fallback
from tests.forums.skins.flatcards import Flatcards
from tests.forums.skins.floors import Floors
from tests.forums.skins.gbk import Gbk
from tests.forums.skins.german import German
from tests.forums.skins.grid import Grid
from tests.forums.skins.hashed import Hashed
from tests.forums.skins.lightcards import Lightcards
from tests.forums.skins.listtables import Listtables
from tests.forums.skins.longdates import Longdates
from tests.forums.skins.microdata import Microdata
from tests.forums.skins.nested import Nested
from tests.forums.skins.nodes import Nodes
from tests.forums.skins.panels import Panels
from tests.forums.skins.portal import Portal
from tests.forums.skins.semantic import Semantic
from tests.forums.skins.storeys import Storeys
from tests.forums.skins.striped import Striped
from tests.forums.skins.tables import Tables
from tests.forums.skins.tagboards import Tagboards
from tests.forums.skins.timeago import Timeago
from tests.forums.skins.twinrows import Twinrows
from tests.forums.skins.utility import Utility
from tests.forums.skins.votes import Votes

BY_NAME = {
    "tables": Tables,
    "striped": Striped,
    "gbk": Gbk,
    "semantic": Semantic,
    "utility": Utility,
    "hashed": Hashed,
    "microdata": Microdata,
    "nested": Nested,
    "german": German,
    "portal": Portal,
    "floors": Floors,
    # These have full themes, with the menus, boxes and forms that real ones carry.
    "deflist": Deflist,
    "panels": Panels,
    "lightcards": Lightcards,
    "storeys": Storeys,
    "nodes": Nodes,
    "fallback": Fallback,
    "timeago": Timeago,
    "listtables": Listtables,
    "votes": Votes,
    "grid": Grid,
    "longdates": Longdates,
    "flatcards": Flatcards,
    "twinrows": Twinrows,
    "component": Component,
    "dotpage": Dotpage,
    "tagboards": Tagboards,
    "bordered": Bordered,
    "arrows": Arrows,
}
