"""A modern server-rendered forum: data attributes, and empty spans that a script dates."""

from datetime import UTC

from tests.forums.content import ANNOUNCEMENT_ID
from tests.forums.skin import each, slug, when
from tests.forums.themed import Themed, heading


def stamp(date):
    return f'<span class="timeago text-muted" title="{date:%Y-%m-%dT%H:%M:%S}.000Z"></span>'


def avatar(name):
    """A member with no picture is shown by a first letter."""
    return f"""<a class="text-decoration-none" href="/user/{slug(name)}"><span title="{name}"
class="avatar avatar-rounded" data-part="avatar/icon">{name[0].upper()}</span></a>"""


def stats(*pairs):
    return "".join(
        f"""<div class="card card-header border-0 p-2 d-flex flex-column">
<span class="fs-5 lh-1" title="{value}">{value}</span>
<span class="d-none d-xl-flex text-lowercase text-xs">{name}</span></div>"""
        for name, value in pairs
    )


class Timeago(Themed):
    threads_per_page = 20
    posts_per_page = 20
    ignored = ("lang",)
    other_pages = r"/(user|groups|login|register|search|compose|reset)"

    def board_url(self, board, n):
        return f"/category/{board.id}/{slug(board.name)}" + (f"?page={n}" if n > 1 else "")

    def thread_url(self, thread, n):
        return f"/topic/{thread.id}/{slug(thread.title)}" + (f"?page={n}" if n > 1 else "")

    def indexed(self, thread, post):
        url = f"{self.thread_url(thread, 1)}/{post.position}"
        return self.alias(url, self.post_url(thread, post))

    def frame(self, title, body, board):
        def entry(url, name):
            return f"""<li class="nav-item" title="{name}"><a class="nav-link" href="{url}">
<i class="fa fa-fw"></i><span class="nav-text small">{name}</span></a></li>"""

        def crumb(url, name):
            return f"""<li class="breadcrumb-item" itemprop="itemListElement" itemscope
itemtype="http://schema.org/ListItem"><a href="{url}" itemprop="item">
<span itemprop="name">{name}</span></a></li>"""

        menu = (
            entry(self.alias("/categories", "/"), "Categories")
            + entry(self.thread_list("/recent", "Recent", self.latest[:20]), "Recent")
            + entry(self.thread_list("/popular", "Popular", self.popular[:20]), "Popular")
            + entry("/users", "Users")
            + entry("/groups", "Groups")
        )
        trail = crumb("/", "Home") + (crumb(self.board_url(board, 1), board.name) if board else "")
        return f"""<!DOCTYPE html><html lang="en-GB" data-dir="ltr"><head><meta charset="utf-8">
<title>{heading(title, board, "Benchdog Community", " | ")}</title>
<script>var config = {{"loggedIn":false,"usePagination":true,"postsPerPage":20}};</script>
<link rel="stylesheet" href="/assets/client.css?v=8d1k"></head><body class="user-guest skin-none">
<a class="visually-hidden-focusable" href="#content">Skip to content</a>
<div class="layout-container d-flex"><nav data-part="sidebar/left" class="d-none d-lg-flex">
<ul id="main-nav" class="list-unstyled">{menu}</ul><a href="#" role="button">Collapse</a></nav>
<main id="panel" class="flex-grow-1"><div class="brand-container"><a href="/">
<h1 class="fs-6 fw-bold">Benchdog Community</h1></a></div><div class="container-lg" id="content">
<noscript><div class="alert alert-danger"><p>Scripts are switched off in your browser, so this
forum is shown read-only.</p><p>Turn them on to post, vote and chat.</p></div></noscript>
<ol class="breadcrumb" itemscope itemtype="http://schema.org/BreadcrumbList">{trail}</ol>{body}
</div></main><nav data-part="sidebar/right" class="d-none d-lg-flex"><ul class="list-unstyled">
<li class="dropdown"><a href="/login" data-bs-toggle="dropdown">Login</a><ul class="dropdown-menu">
<li><form method="post" action="/login"><input name="username" placeholder="Username">
<input type="password" name="password"><button>Login</button></form></li>
<li>Don't have an account? <a href="/register">Register</a></li></ul></li>
<li><a href="/search">Search</a></li></ul></nav></div>
<div data-part="bottombar" class="fixed-bottom d-lg-none"><ul class="dropdown-menu">{menu}</ul>
</div><div data-part="toaster/tray"><div id="reconnect-alert" class="alert hide">
<p>The connection to Benchdog Community was lost. Please wait while we try again.</p></div></div>
</body></html>"""

    def teaser(self, thread):
        if thread is None:
            return '<div class="lastpost text-xs">No new posts.</div>'
        last = thread.last
        return f"""<div class="lastpost border-start" data-part="teaser">{avatar(last.author)}
<a class="permalink" href="{self.indexed(thread, last)}" aria-label="Last post">
{stamp(last.date)}</a><div class="post-content text-xs line-clamp-2">{self.paragraphs(last)}</div>
</div>"""

    def home(self):
        def item(board):
            return f"""<li data-part="categories/category" data-cid="{board.id}" class="d-flex">
<div class="d-flex col-lg-7 gap-2"><span class="icon"><i class="fa fa-comments"></i></span>
<div class="flex-grow-1"><h2 class="title"><a href="{self.board_url(board, 1)}">{board.name}</a>
</h2><div class="description text-muted"><p>{board.description}</p></div>
<div class="d-lg-none"><span class="badge">{len(board.threads)} topics</span>
<span class="badge">{board.post_count} posts</span></div></div></div><div class="col-lg-5 d-flex">
<div class="meta stats d-none d-lg-grid">
{stats(("Topics", len(board.threads)), ("Posts", board.post_count))}</div>
<div class="teaser col-6">{self.teaser(self.freshest(board))}</div></div></li>"""

        return f"""<ul class="categories-list list-unstyled">{each(item, self.boards)}</ul>
<div data-widget-area="footer"><div class="forum-stats d-flex">
{stats(("Online", 5), ("Users", len(self.members)), ("Posts", self.post_count))}</div>
<h5>Online Users</h5>{each(lambda member: avatar(member.name), self.online)}</div>"""

    def pager(self, page):
        item = '<li class="page-item {}"><a class="page-link" href="{}" {}>{}</a></li>'

        def arrow(url, name):
            state = name.lower() + " disabled" * (not url)
            return item.format(state, url or "#", f'aria-label="{name} Page"', '<i class="fa"></i>')

        numbers = page.numbers(
            item.format("page", "{url}", 'data-page="{n}"', "{n}"),
            item.format("page active", "{url}", 'data-page="{n}"', "{n}"),
            reach=2,
        )
        back, onward = arrow(page.previous, "Previous"), arrow(page.next, "Next")
        place = item.format("select-page", "#", "", f"{page.number} / {len(page.urls)}")
        return f"""<nav data-part="pagination" class="{"hidden" * (not numbers)}">
<ul class="pagination d-none d-sm-flex">{back}{numbers}{onward}</ul>
<ul class="pagination d-flex d-sm-none">{back}{place}{onward}</ul></nav>"""

    def tag(self, thread):
        url = self.tagged(f"/tags/{slug(thread.tag)}", thread.tag)
        return f'<a href="{url}"><span class="badge tag">{thread.tag.lower()}</span></a>'

    def board_page(self, board, page):
        def item(thread):
            pinned = "" if thread.id == ANNOUNCEMENT_ID else "hidden"
            counts = ("Votes", thread.id % 4), ("Posts", len(thread.posts)), ("Views", thread.views)
            return f"""<li data-part="category/topic" class="category-item d-flex"
data-tid="{thread.id}" data-index="{page.items.index(thread)}"><div class="d-flex col-lg-7">
{avatar(thread.first.author)}<div class="flex-grow-1"><h3 data-part="topic/header" class="title">
<a class="text-reset" href="{self.thread_url(thread, 1)}">{thread.title}</a></h3>
<span data-part="topic/labels"><span class="badge {pinned}">Pinned</span>
<span class="badge hidden">Locked</span><span class="badge hidden">Moved</span>{self.tag(thread)}
<a href="{self.thread_url(thread, 1)}" class="badge">{stamp(thread.first.date)}</a>
<span class="d-lg-none badge">{len(thread.posts)}</span></span></div></div>
<div class="d-flex col-lg-5"><div class="meta stats d-none d-lg-grid">{stats(*counts)}</div>
<div class="meta teaser col-6">{self.teaser(thread) if thread.replies else "No one has replied"}
</div></div></li>"""

        empty = '<div class="alert alert-info">There are no topics in this category.</div>'
        return f"""<div class="category-header"><h1>{board.name}</h1><p>{board.description}</p>
</div><div class="sticky-tools"><div class="btn-group"><button>Recently Replied</button>
<ul class="dropdown-menu"><li><a href="#" data-sort="created">Recently Created</a></li>
<li><a href="#" data-sort="votes">Most Votes</a></li></ul></div>
<a href="/login" class="btn btn-primary">Log in to post</a></div>{empty * (not page.items)}
<ul class="topics-list list-unstyled">{each(item, page.items)}</ul>{self.pager(page)}"""

    def thread_page(self, thread, page):
        def item(post):
            member = self.members[post.author]
            link = self.redirect(f"/post/{post.id}", self.indexed(thread, post))
            quote = "<p>@{author} said:</p><blockquote><p>{words}</p></blockquote>"
            millis = int(post.date.replace(tzinfo=UTC).timestamp()) * 1000
            badge = f'<a href="/groups/staff" class="badge">{member.rank}</a>' * (member.id < 4)
            return f"""<li data-part="post" data-index="{post.position - 1}" data-pid="{post.id}"
data-uid="{member.id}" data-timestamp="{millis}" data-username="{member.name}">
<a data-part="post/anchor" id="{post.position}"></a><div class="d-flex align-items-start gap-3">
<div class="d-none d-sm-block">{avatar(member.name)}<span class="status offline">
<span class="visually-hidden">Offline</span></span></div><div class="post-container d-flex">
<div class="post-header d-flex"><div class="d-sm-none">{avatar(member.name)}</div>
<a class="fw-bold" href="/user/{slug(member.name)}">{member.name}</a>{badge}
<div class="d-flex gap-1"><span class="text-muted">wrote</span>
<a href="{link}">{stamp(post.date)}</a><span data-editor="" class="visually-hidden">last edited by
</span></div><a class="post-index text-muted" href="{link}">#{post.position}</a></div>
<div class="content text-break" data-part="post/content">
{self.quote(post, quote)}{self.paragraphs(post)}</div><div class="post-footer">
{when(post.signature, '<div data-part="post/signature" class="text-xs"><p>{}</p></div>')}
<a href="#" class="threaded-replies d-none"><span>1 Reply</span><span>Last reply</span></a>
<div data-part="post/actions"><a href="#" class="hidden" title="Reply"><i class="fa fa-reply"></i>
</a><a href="#" title="Upvote"><i class="fa fa-chevron-up"></i></a>
<a href="#" data-votes="{post.id % 4}">{post.id % 4}</a>
<a href="#" title="Downvote"><i class="fa fa-chevron-down"></i></a></div></div></div></div></li>"""

        def suggested(other):
            return f"""<li>{avatar(other.first.author)}
<a href="{self.thread_url(other, 1)}">{other.title}</a>{stamp(other.last.date)}
<div class="line-clamp-3 text-sm">{self.paragraphs(other.first)}</div></li>"""

        posters = len({post.author for post in thread.posts})
        return f"""<h1 data-part="post/header"><span class="topic-title">{thread.title}</span></h1>
<div class="topic-info d-flex">{self.tag(thread)}<span class="badge">{len(thread.posts)} Posts
</span><span class="badge">{posters} Posters</span><span class="badge">{thread.views} Views</span>
</div><div class="row"><div class="topic col-lg-9"><ul data-part="topic" class="posts timeline"
data-tid="{thread.id}">{each(item, page.items)}</ul>{self.pager(page)}
<a href="/login" class="btn btn-primary">Log in to reply</a></div>
<div data-widget-area="sidebar" class="col-lg-3"><h5>Suggested Topics</h5>
<ul class="list-unstyled">{each(suggested, self.similar(thread)[:3])}</ul></div></div>"""
