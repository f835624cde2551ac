"""The preview's findings, as the user reads them."""

from PySide6.QtCore import QCoreApplication, QLocale

from forumspider_gui.crawl.preview.estimate import Estimate
from forumspider_gui.crawl.preview.findings import Glimpse, Hindrance, Obstacle, Section
from forumspider_gui.store.facts import Sort
from forumspider_gui.ui import wording
from forumspider_gui.ui.sentences import told

MINUTE, HOUR, DAY = 60, 3600, 86400


def kind(glimpse: Glimpse) -> str:
    return {
        Sort.AUTO: "",
        Sort.FORUM: QCoreApplication.translate("preview", "A forum"),
        Sort.SHOP: QCoreApplication.translate("preview", "A shop"),
        Sort.TOPIC: QCoreApplication.translate("preview", "Pages of text"),
    }[glimpse.sort]


def samples_heading(glimpse: Glimpse) -> str:
    if glimpse.sort is Sort.FORUM:
        return QCoreApplication.translate("preview", "Some of its posts")
    if glimpse.sort is Sort.SHOP:
        return QCoreApplication.translate("preview", "Some of its products")
    if glimpse.samples and glimpse.samples[0].score is not None:
        return QCoreApplication.translate("preview", "Some of its pages, with their scores")
    return QCoreApplication.translate("preview", "Some of its pages. Keywords would rank them.")


def size(section: Section, sort: Sort) -> str:
    if section.items is None:
        return ""
    count = (wording.threads if sort is Sort.FORUM else wording.products)(section.items)
    if section.is_floor:
        return QCoreApplication.translate("preview", "{count} or more").format(count=count)
    return count


def warning(hindrance: Hindrance) -> str:
    """What is in the way, and what to do about it."""
    obstacle, is_total = hindrance.obstacle, hindrance.is_total
    if obstacle is Obstacle.ROBOTS and is_total:
        return QCoreApplication.translate(
            "preview",
            "This site's robots.txt asks programs not to read this address, so nothing would be "
            "collected. If its owner allows you to, say so under More options.",
        )
    if obstacle is Obstacle.ROBOTS:
        return QCoreApplication.translate(
            "preview",
            "This site's robots.txt closes some of its pages to programs, and those will be "
            "missing. If its owner allows you to read them, say so under More options.",
        )
    if obstacle is Obstacle.LOGIN and is_total:
        return QCoreApplication.translate(
            "preview", "Only members can read this address. Sign in to collect it."
        )
    if obstacle is Obstacle.LOGIN:
        return QCoreApplication.translate(
            "preview", "Some of this site's pages are only for members. Sign in to collect them."
        )
    if obstacle is Obstacle.CAPTCHA:
        return QCoreApplication.translate(
            "preview",
            "This site asks for proof that a person is visiting, which ForumSpider does not work "
            "around. You can answer it yourself by signing in, but the site may ask again.",
        )
    if obstacle is Obstacle.REFUSED:
        return QCoreApplication.translate(
            "preview",
            "This site refused to show a page. If it is for members, sign in. If it refuses "
            "automated visits, as large marketplaces do, it cannot be collected.",
        )
    if obstacle is Obstacle.SCRIPTS:
        return QCoreApplication.translate(
            "preview",
            "This site's pages are empty until a browser runs their scripts, and none did. "
            "See “Scripts” under More options.",
        )
    return told(hindrance.message)


def slow_pace(seconds: float) -> str:
    text = QCoreApplication.translate(
        "preview",
        "This site's robots.txt asks for {seconds} s between pages. The crawl will wait that long, "
        "and the estimate allows for it.",
    )
    return text.format(seconds=QLocale().toString(float(seconds), "g", 6))


def estimate(found: Estimate) -> str:
    if found.is_budget:
        text = QCoreApplication.translate("preview", "Up to {pages}, in {time}")
    elif found.is_floor:
        text = QCoreApplication.translate("preview", "At least {pages}, in {time} or longer")
    else:
        text = QCoreApplication.translate("preview", "About {pages}, in {time}")
    # Two figures are all that a guess is good for.
    count = found.pages if found.is_budget else round(found.pages, 2 - len(str(found.pages)))
    return text.format(pages=wording.pages(count), time=_duration(found.seconds))


def _duration(seconds: float) -> str:
    if seconds < 1.5 * MINUTE:
        text = QCoreApplication.translate("preview", "{count} seconds")
        return text.format(count=max(round(seconds / 5), 1) * 5)
    if seconds < 1.5 * HOUR:
        text, unit = QCoreApplication.translate("preview", "{count} minutes"), MINUTE
    elif seconds < 1.5 * DAY:
        text, unit = QCoreApplication.translate("preview", "{count} hours"), HOUR
    else:
        text, unit = QCoreApplication.translate("preview", "{count} days"), DAY
    return text.format(count=wording.number(round(seconds / unit)))
