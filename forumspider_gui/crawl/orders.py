"""Hand each of the user's orders to the part that carries it out."""

from forumspider_gui.crawl import link_orders, revisits
from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.correcting import orders as correcting
from forumspider_gui.crawl.correcting.rereading import note_order
from forumspider_gui.crawl.mode import Mode
from forumspider_gui.store.project import Project


def obey(project: Project, mode: Mode, order: Order) -> None:
    """Call it inside a transaction."""
    if order.name == revisits.POLICY:
        revisits.choose_policy(project, order)
    elif order.name in link_orders.NAMES:
        link_orders.carry_out(project, order)
        mode.reconsider()
    elif order.name in correcting.NAMES:
        note_order(project, order)
    else:
        mode.obey(order)
