"""Make the mode that a crawl's settings name. Each is imported only when it is needed."""

from forumspider_gui.crawl.intake import Intake
from forumspider_gui.crawl.mode import Mode
from forumspider_gui.store.facts import Sort
from forumspider_gui.store.project import Project


def new_mode(project: Project, intake: Intake) -> Mode:
    sort = project.facts.settings().mode
    if sort is Sort.SHOP:
        from forumspider_gui.crawl.shop.mode import Shop

        return Shop(project, intake)
    if sort is Sort.TOPIC:
        from forumspider_gui.crawl.topic.mode import TopicCrawl

        return TopicCrawl(project, intake)
    from forumspider_gui.crawl.forum.mode import Forum

    return Forum(project, intake)
