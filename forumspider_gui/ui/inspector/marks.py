"""The name, colour and meaning of each mark that the crawl puts on a part of a page."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from forumspider_gui.page.marks import Mark


@dataclass(frozen=True)
class Look:
    name: str
    colour: str
    ink: str  # for text on that colour
    meaning: str

    @property
    def is_deep(self) -> bool:
        """Too dark to be seen as a thin line on a dark ground, or under a black tick."""
        return self.ink == "#ffffff"


def looks() -> dict[Mark, Look]:
    """Okabe and Ito's colours and Tol's indigo, made for colour-blind readers.

    A row also carries the name.
    """
    return {
        Mark.REGION: Look(
            QCoreApplication.translate("marks", "Region"),
            "#0072b2",
            "#ffffff",
            QCoreApplication.translate("marks", "A part that repeats, such as a list of posts."),
        ),
        Mark.RECORD: Look(
            QCoreApplication.translate("marks", "Record"),
            "#56b4e9",
            "#000000",
            QCoreApplication.translate("marks", "One board, thread, post or product."),
        ),
        Mark.FIELD: Look(
            QCoreApplication.translate("marks", "Field"),
            "#f0e442",
            "#000000",
            QCoreApplication.translate("marks", "A piece of a record, such as its author."),
        ),
        Mark.PAGER: Look(
            QCoreApplication.translate("marks", "Pager"),
            "#d55e00",
            "#000000",
            QCoreApplication.translate("marks", "The links to the next and other pages."),
        ),
        Mark.CONTENT: Look(
            QCoreApplication.translate("marks", "Content"),
            "#009e73",
            "#000000",
            QCoreApplication.translate("marks", "A block of the page's main text."),
        ),
        Mark.LINKS: Look(
            QCoreApplication.translate("marks", "Links"),
            "#332288",
            "#ffffff",
            QCoreApplication.translate("marks", "A block that is mostly links to other pages."),
        ),
        Mark.NOISE: Look(
            QCoreApplication.translate("marks", "Noise"),
            "#a6a6a6",
            "#000000",
            QCoreApplication.translate("marks", "Left out: menus, adverts and the like."),
        ),
    }
