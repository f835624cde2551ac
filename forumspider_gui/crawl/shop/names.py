"""Tell whether two shops' names are for the same product."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

ALIKE = 0.75  # of the shorter name's words, which the longer must have
ALIKE_WITH_MODEL = 0.4  # a model number in common says most of it
ALIKE_IN_ALL = 0.5  # of the longer name's words, where there is no model number

# Each unit as a multiple of the one in which it is compared.
_UNITS = {
    unit: (base, Decimal(times))
    for base, spellings in {
        "ml": {"1": "ml 毫升", "10": "cl", "1000": "l ltr litre litres liter liters 升"},
        "g": {"1": "g gram grams 克", "500": "斤", "1000": "kg 千克 公斤"},
        "mm": {"1": "mm 毫米", "10": "cm 厘米", "1000": "m 米"},
        "in": {"1": 'inch inches " 英寸 寸'},
        "gb": {"1": "gb", "1024": "tb"},
        "w": {"1": "w watt watts 瓦", "1000": "kw"},
        "v": {"1": "v 伏"},
        "oz": {"1": "oz"},
        "mah": {"1": "mah 毫安"},
        "pcs": {"1": "pack pk pcs pieces piece 件 只 支 个 片 包 瓶"},
    }.items()
    for times, units in spellings.items()
    for unit in units.split()
}
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_MEASURE = re.compile(rf"(?<![a-z\d.])(\d+(?:\.\d+)?)[ -]?({_UNIT})(?![a-z\d])")
_WORD = re.compile(r"[^\W_\u3400-\u9fff]+(?:[-./][a-z]*\d[a-z\d]*)*|[\u3400-\u9fff]+")
# Words that make another product of the same name.
_VARIANTS = re.compile(
    r"\b(pro|max|plus|mini|lite|ultra|se|x*[sl]|m|small|medium|large|men|women|kids|refurbished"
    r"|used|case|cover|refill|replacement|spare|charger|strap|filter|lid|stand|set|bundle"
    r"|black|white|red|blue|green|yellow|pink|gr[ae]y|silver|gold|purple|orange|brown)\b"
    r"|[黑白红蓝绿黄粉灰银金紫橙棕](?=色)|[大中小](?=号)|[男女](?=[款士式装])"
    r"|青春版|二手|翻新|保护[壳套]|手机壳|贴膜|滤芯|配件|替换|套装"
)
_COLOUR = re.compile(
    r"black|white|red|blue|green|yellow|pink|gr[ae]y|silver|gold|purple|orange|brown"
    r"|[黑白红蓝绿黄粉灰银金紫橙棕]"
)
_PUFF = re.compile(
    r"【[^】]*】|\b(the|new|and|with|of|genuine|original|official|sale|free (shipping|delivery))\b"
    r"|正品|包邮|新款|新品|官方|旗舰店|特价|热卖|现货|['’]s\b"
)


@dataclass(frozen=True, slots=True)
class Name:
    words: frozenset[str]  # Chinese as pairs of characters, which need no dictionary
    lead: str  # the first of them, which is as a rule the brand
    models: frozenset[str]  # words with digits
    measures: frozenset[tuple[str, Decimal]]
    variants: frozenset[str]
    colours: frozenset[str]


def parse_name(name: str) -> Name:
    text = _PUFF.sub(" ", unicodedata.normalize("NFKC", name).casefold())
    text = re.sub(r"(?<=\d),(?=\d{1,2}(?!\d))", ".", text.replace("grey", "gray"))
    measures = {(_UNITS[u][0], Decimal(n) * _UNITS[u][1]) for n, u in _MEASURE.findall(text)}
    text = _MEASURE.sub(" ", text)
    words: list[str] = []
    models = set()
    for word in _WORD.findall(text):
        if re.search(r"\d", word):
            models.add(re.sub(r"[-/]", "", word))
        elif "\u3400" <= word[0] <= "\u9fff":
            words += [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
        else:
            words.append(word.removesuffix("s") if len(word) > 3 else word)
    spaced = re.sub(r"([a-z]+)", r" \1 ", _WORD.sub(_without_models, text))
    marks = frozenset(found[0] for found in _VARIANTS.finditer(spaced))
    colours = frozenset(filter(_COLOUR.fullmatch, marks))
    return Name(
        frozenset(words),
        words[0] if words else "",
        frozenset(models),
        frozenset(measures),
        marks - colours,
        colours,
    )


def _without_models(word: re.Match[str]) -> str:
    return " " if re.search(r"\d", word[0]) else word[0]


def conflict(first: Name, second: Name) -> bool:
    """Whether the names state sizes or colours that cannot both be true."""
    for unit in {unit for unit, _ in first.measures} & {unit for unit, _ in second.measures}:
        one, other = ({n for u, n in name.measures if u == unit} for name in (first, second))
        if not (one <= other or other <= one):
            return True
    return bool(first.colours and second.colours and first.colours != second.colours)


def likeness(first: Name, second: Name) -> float:
    """From 0 to 1; and 0 unless the two can be taken for one product."""
    if conflict(first, second) or (first.models, first.variants) != (
        second.models,
        second.variants,
    ):
        return 0
    has_model = any(re.search(r"[a-z]", model) and len(model) > 2 for model in first.models)
    packs = [{m for m in name.measures if m[0] == "pcs"} for name in (first, second)]
    if packs[0] != packs[1] or (first.measures != second.measures and not has_model):
        return 0
    if first.lead not in second.words and second.lead not in first.words:
        return 0
    both = [first.words, second.words]
    if has_model and any(all(map(str.isascii, words)) for words in both):
        both = [frozenset(filter(str.isascii, words)) for words in both]  # one may be a translation
    shorter, longer = sorted(both, key=len)
    shared = len(shorter & longer)
    if not shared or shared < (ALIKE_WITH_MODEL if has_model else ALIKE) * len(shorter):
        return 0
    # Each has a Latin word that the other lacks: a steel kettle and a copper kettle.
    is_at_odds = all(
        any(map(str.isascii, a - b)) for a, b in ((shorter, longer), (longer, shorter))
    )
    if not has_model and (is_at_odds or shared < max(2, ALIKE_IN_ALL * len(longer))):
        return 0
    return shared / len(shorter | longer)
