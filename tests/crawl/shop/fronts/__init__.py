"""Shops in markup of our own, each with the addresses and the navigation of a common sort."""

from tests.crawl.shop.fronts.collections import Collections
from tests.crawl.shop.fronts.departments import Departments
from tests.crawl.shop.fronts.flat import Flat
from tests.crawl.shop.fronts.numbered import Numbered
from tests.crawl.shop.fronts.permalinks import Permalinks
from tests.crawl.shop.fronts.routed import Routed
from tests.crawl.shop.fronts.scripts import Scripts
from tests.crawl.shop.fronts.sideboxes import SideBoxes
from tests.crawl.shop.fronts.variants import PlainQueries, Taxons

FRONTS = (Routed, Flat, Collections, Permalinks, Numbered, Scripts, Departments)
# Left out of the quick tests, for the time that they take.
MORE_FRONTS = (SideBoxes, PlainQueries, Taxons)
