from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.preview.looking import preview
from forumspider_gui.store.facts import Settings


def glimpses(*seeds, **settings):
    """The last word on each site, in the order of the seeds."""
    heard = {}
    preview(
        Settings(seeds=seeds, delay=0, **settings),
        Control(),
        lambda glimpse: heard.update({glimpse.address: glimpse}),
    )
    return [heard[seed] for seed in seeds if seed in heard]


def addresses_of(glimpse, *titles):
    return {section.url for section in glimpse.sections if section.title in titles}
