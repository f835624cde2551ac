"""Hand each of the user's orders to the part that carries it out."""

from forumspider_gui.crawl import revisits
from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.mode import Mode
from forumspider_gui.store.project import Project


def obey(project: Project, mode: Mode, order: Order) -> None:
    """Call it inside a transaction."""
    if order.name == revisits.POLICY:
        revisits.choose_policy(project, order)
    else:
        mode.obey(order)
