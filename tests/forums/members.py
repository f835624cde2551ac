"""What user panels and who-is-online boxes say about each member."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from tests.forums.content import NOW, PHRASES

RANKS = {
    "en": ("Administrator", "Moderator", "Senior Member", "Member", "New member"),
    "zh": ("管理员", "版主", "金牌会员", "中级会员", "新手上路"),
}
PLACES = {
    "en": ("Shropshire", "", "Portland, OR", "The far end of the shed"),
    "zh": ("浙江杭州", "", "四川成都", "黑龙江"),
}


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    rank: str
    place: str
    posts: int
    joined: datetime
    seen: datetime


def roster(language):
    """Every member by name, the oldest account first."""
    ranks, places = RANKS[language], PLACES[language]
    return {
        name: Member(
            id=n,
            name=name,
            rank=ranks[n // 2],
            place=places[n % len(places)],
            posts=4100 // n**2 + 7 * n,
            joined=datetime(2009, 2, 17, 9, 12) + timedelta(days=571 * n, minutes=83 * n),
            seen=NOW - timedelta(minutes=3 * n),
        )
        for n, name in enumerate(PHRASES[language]["members"], 1)
    }
