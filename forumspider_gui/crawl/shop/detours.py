"""Tell from a link's address and words that it leads to no product that the lists lack."""

import re
from collections.abc import Mapping
from enum import StrEnum

from forumspider_gui.crawl.shop.addresses import ROUTING, parts_of, selects_only_category
from forumspider_gui.urls.actions import acts


class Detour(StrEnum):
    """Each value is the reason as the user reads it."""

    ELSEWHERE = "It leads to another site."
    FILE = "It is a picture, a style sheet or an attachment."
    ACTION = "It would do something, such as buy or log out."
    BASKET = "It leads to the basket or the checkout."
    ACCOUNT = "It leads to a customer's account."
    KEEPING = "It leads to a wish list or a comparison."
    REVIEW = "It leads to reviews, or to a form."
    SEARCH = "It leads to a search."
    ORDER = "It shows a list in another order, size or layout."
    FACET = "It only narrows a list down."
    SWITCH = "It switches the language or the currency."
    PAGER = "It is in a pager, whose pages are taken in their order."
    READING = "It leads to information about the shop, not to products."
    VIEW = "It is another view of a product."
    ON_PRODUCT = "It is on a product's page, and leads to no category or product."
    OUTSIDE = "It is outside the category or product that was asked for."
    FAR = "The pages that led to it showed no new product."
    BARREN = "Other addresses of its pattern showed no new product."
    CORRECTED = "You classed its pattern as Other."


# No correction of a class opens these.
FORBIDDEN = (Detour.ELSEWHERE, Detour.FILE, Detour.ACTION)
# These are opened only if the user corrects that very address, not one that looks like it.
PRIVATE = (Detour.BASKET, Detour.ACCOUNT, Detour.KEEPING)

_FILE = re.compile(
    r"\.(jpe?g|png|gif|webp|avif|svg|ico|css|js|json|xml|rss|atom|pdf|zip|rar|docx?|xlsx?|mp[34])$"
)
_DATED = re.compile(r"(^|/)20\d\d/(0[1-9]|1[0-2])(/|$)")  # a blog's archive, or its article
# Whole segments, script names and routes.
_PLACES = {
    Detour.ACTION: r"buy(now)?|add(to)?(cart|basket|product|wishlist|compare)\w*|notify\w*",
    Detour.BASKET: r"(shopping|view|my)?(cart|basket)|checkout\w*|flow|warenkorb|panier|orders?",
    Detour.ACCOUNT: r"(my|create)?accounts?|log(in|on|off)|sign(in|up)|register|users?|customers?"
    r"|members?|passport|auth\w*|(lost|forgot)?password\w*|affiliates?|identity|addresses|admin"
    r"|wp(admin|login)|order(tracking|history)|guesttracking|unsubscribe|newsletter",
    Detour.KEEPING: r"(my)?wishlists?|(products?)?compar(e|ison)(products)?|favou?rites"
    r"|recentlyviewed\w*",
    Detour.REVIEW: r"(product|write|add)?reviews?(write|info)?|comments?|tellafriend|sendfriend"
    r"|askaquestion|message|feedback",
    Detour.SEARCH: r"(advanced|catalog)?search(results?)?",
    Detour.SWITCH: r"(set|change|switch)?(currency|language|locale)",
    Detour.VIEW: r"quick(view|look|shop)|popupimage|print",
    Detour.READING: r"about(us)?|contact(s|us)?|blogs?|news|articles?(cat)?|information|faqs?|help"
    r"|polic(y|ies)|privacy\w*|terms\w*|conditions\w*|shipping(info\w*|policy|returns)?|delivery"
    r"|returns?|refund\w*|legal\w*|imprint|impressum|agb|datenschutz|careers|jobs|sitemap|feed"
    r"|forums?|bbs|author|cookies?(policy)?",
}
_WORDS = {
    Detour.BASKET: r"(view |my |your )?(shopping )?cart|check ?out"
    r"|(我的|查看)?(购物车|購物車)|去?结算",
    Detour.ACCOUNT: r"(log|sign) ?(in|up)\b.*|register|(my|your|create( an)?) account|order history"
    r"|newsletter|请?登[录錄入]|(免费)?注册|註冊|我的(订单|账户)|(会员|用户|个人)中心",
    Detour.KEEPING: r"(my |add to )?wish ?list|(add to |product )?compare|(我的|加入)?收藏夹?|对比",
    Detour.SWITCH: r"english|deutsch|français|español|italiano|nederlands|português|русский|日本語"
    r"|([简繁][体體])?中文|[简繁][体體]|[$€£¥]? ?(usd|eur|gbp|cny|rmb|jpy|euro|us dollar)",
    Detour.VIEW: r"quick ?(view|look|shop)|快速[查预][看览]",
    Detour.READING: r"about( us)?|contact( us)?|our (story|stores)|blog|news|faqs?|help|site ?map"
    r"|(privacy|cookie|refund|returns?|shipping|delivery)"
    r"( (policy|notice|information|(&|and) \w+))?"
    r"|terms( (of|and|&) .*)?|legal notice|secure payment|careers|impressum|datenschutz|agb"
    r"|(关于|關於|联系|聯絡)我[们們]|公司简介|帮助中心|新手(上路|指南)|常见问题|隐私.{0,4}|免责条款"
    r"|(配送|支付|付款)(方式|说明)|售后.{0,4}|退换货.{0,4}|购物(指南|流程)|网站地图|留言板",
}
_PARAMETERS = {
    Detour.ACTION: r"add[-_]?to\w*|add|remove\w*|_wpnonce",
    Detour.ORDER: r"(\w+_)?(sort|order)[-_]?(by|way|order|dir)?|dir|(\w+_)?(limit|mode)|display"
    r"|(results|items)?_?per_?page|page_?size|show|view|layout",
    Detour.SWITCH: r"\w*currency\w*|___store|setlang\w*",
    Detour.SEARCH: r"search\w*|keywords?|query",
    Detour.FACET: r"q|.*(filter|facet).*|(min|max)_?price|price(_?(min|max|from|to))?|colou?r|size"
    r"|rating",
}
# Below these, a word such as "basket" or "news" is the name of a category or a product.
_GOODS_FOLDER = re.compile(r"(product-?)?categor\w+|collections?|c|p|products?|catalog(ue)?")
_PLACE_PATTERNS = [(detour, re.compile(words)) for detour, words in _PLACES.items()]
_WORD_PATTERNS = [(detour, re.compile(words)) for detour, words in _WORDS.items()]
_PARAMETER_PATTERNS = [(detour, re.compile(names)) for detour, names in _PARAMETERS.items()]


def detour_of(url: str, text: str) -> Detour | None:
    segments, named = parts_of(url)
    if segments and _FILE.search(segments[-1]):
        return Detour.FILE
    if acts(url):
        return Detour.ACTION
    if _DATED.search("/".join(segments)):
        return Detour.READING
    routes = [
        step for k, v in named.items() if ROUTING.fullmatch(k) for step in re.split("[/.]", v)
    ]
    for place in (*_places(segments), *routes):
        detour = _first(_PLACE_PATTERNS, re.sub(r"\.\w+$|[-_]", "", place))
        # Some shops have no page for a category but a search for it.
        if detour and not (detour is Detour.SEARCH and selects_only_category(url)):
            return detour
    words = re.sub(r"^\W+|[\W\d]+$", "", text.lower())
    is_goods = any(map(_GOODS_FOLDER.fullmatch, segments[:-1]))
    return None if is_goods else _first(_WORD_PATTERNS, words)


def view_of(named: Mapping[str, str]) -> Detour | None:
    """Why an address with these parameters is only another view of a list."""
    names = (name for name, value in named.items() if value not in ("", "0"))
    return next(filter(None, (_first(_PARAMETER_PATTERNS, name) for name in names)), None)


def _places(segments: tuple[str, ...]) -> list[str]:
    for place, segment in enumerate(segments):
        if _GOODS_FOLDER.fullmatch(segment):
            later = segments[place + 2 :]
            return [*segments[:place], *(s for s in later if s in ("reviews", "review", "feed"))]
    return list(segments)


def _first(patterns: list[tuple[Detour, re.Pattern[str]]], words: str) -> Detour | None:
    return next((detour for detour, pattern in patterns if pattern.fullmatch(words)), None)
