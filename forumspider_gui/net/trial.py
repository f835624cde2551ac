"""Try a choice of proxy with one request, to a site that the user names."""

from contextlib import closing
from http.cookiejar import CookieJar

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.net.client import Client
from forumspider_gui.net.guard import Guard
from forumspider_gui.net.limits import Limits
from forumspider_gui.net.outcome import Cause, Failure, Job, Want
from forumspider_gui.net.proxies import Proxies
from forumspider_gui.net.proxy_choice import Choice
from forumspider_gui.net.robots import robots_url
from forumspider_gui.urls.normal import host_of
from forumspider_gui.urls.typed import addresses, plain_http_twin

PATIENCE_SECONDS = 10.0  # the user is watching


def try_route(choice: Choice, typed: str) -> str:
    """Say how the site was reached, or raise ForumSpiderError with why it was not."""
    url, proxies = addresses(typed)[0], Proxies(choice=choice)
    failed = _ask(url, proxies)
    is_silent = failed and failed.cause in (Cause.CONNECTION, Cause.TIMEOUT)
    if is_silent and (twin := plain_http_twin(typed, url)) and not _ask(twin, proxies):
        url, failed = twin, None
    if failed:
        raise ForumSpiderError(failed.message)
    if proxy := proxies.route(url):
        return f"The site {host_of(url)} answered through the proxy {proxy.place}."
    return f"The site {host_of(url)} answered directly, with no proxy."


def _ask(url: str, proxies: Proxies) -> Failure | None:
    """For its robots.txt, which any program may read. Even "not found" is an answer."""
    job = Job(0, robots_url(url), want=Want.ROBOTS)
    guard = Guard([url], proxies.is_used)
    with closing(Client(Limits(), 1, proxies, guard, CookieJar())) as client:
        answer = client.get(job.url, job, PATIENCE_SECONDS)
    return answer if isinstance(answer, Failure) and answer.status is None else None
