"""The skins, by name."""

from tests.forums.skins.floors import Floors
from tests.forums.skins.gbk import Gbk
from tests.forums.skins.german import German
from tests.forums.skins.hashed import Hashed
from tests.forums.skins.microdata import Microdata
from tests.forums.skins.nested import Nested
from tests.forums.skins.portal import Portal
from tests.forums.skins.semantic import Semantic
from tests.forums.skins.striped import Striped
from tests.forums.skins.tables import Tables
from tests.forums.skins.utility import Utility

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
}
