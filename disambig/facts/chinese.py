"""Facts in Chinese, which has neither spaces nor capitals to cut phrases by."""

import re
from collections.abc import Iterator
from functools import cache

from disambig.facts.claims import Claim
from disambig.facts.dates import date_at
from disambig.facts.gazetteer import find_place
from disambig.facts.lexicon import lexicon
from disambig.facts.values import plain

_CLAUSE = re.compile(r"[^，,；;。！？\n（）()|—\-– ]+")
_EPITHET = re.compile(r"[^，,；;。！？\n（）()、：: ]{1,30}(?=(?:[^，。\n]{0,12}（)?\Z)")
_DATE = r"\d{4}年(?:\d+月)?(?:\d+日)?"
_LIFE = re.compile(f"[（(](?P<born>{_DATE}) ?[-－—–~～]+ ?(?P<died>{_DATE})? ?[）)]")
_FOLLOWED = 300  # characters after the name
_MOST_IDLE = 2  # clauses in a row without a fact
_LONGEST_PLACE = 6
_LONGEST_DEPARTMENT = 5  # characters between an organisation and a post in it
_WITH_DEPUTIES = ("mayor", "minister", "governor", "chief executive")
_HAN = "\u4e00-\u9fff"
_FOREIGN_NAME = re.compile(f"[{_HAN}]{{1,4}}·[{_HAN}·]+[（(]\\Z")


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """`template` with each `<kind>` replaced by the Chinese cues of that kind."""

    def cues(kind: re.Match[str]) -> str:
        own = (word for word in lexicon("zh").words(kind[1]) if not word.isascii())
        return f"(?:{'|'.join(sorted(own, key=len, reverse=True))})"

    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", cues, template))


def chinese_claims(text: str, start: int, end: int, bounds: tuple[int, int]) -> Iterator[Claim]:
    """What is said around the mention at `start:end`, within `bounds`."""
    floor, ceiling = bounds
    yield from _epithet(text, start, floor)
    if life := _LIFE.match(text, end):
        for kind in ("born", "died"):
            if life[kind] and (date := date_at(text, life.start(kind), lexicon("zh"))):
                yield Claim(kind, life.start(kind), date.end, date.value)
    idle = 0
    for clause in _CLAUSE.finditer(text, end, min(ceiling, end + _FOLLOWED)):
        claims = list(_clause(text, *clause.span(), is_first=clause.start() == end))
        yield from claims
        idle = 0 if claims else idle + 1
        acts = clause.start() == end and not claims  # "王伟说": the rest is what he said or did
        if acts or idle > _MOST_IDLE or any(claim.kind == "family" for claim in claims):
            return


def _epithet(text: str, name: int, floor: int) -> Iterator[Claim]:
    """As in "合肥市原副市长王伟"."""
    window = max(name - 45, floor)
    if age := _pattern(r"(\d\d)<years_old>的?<modifier>*<occupation>?\Z").search(
        text, window, name
    ):
        yield Claim("age", *age.span(1), age[1])
    before = _EPITHET.search(text, window, name)
    if before is None:
        return
    roles = list(_pattern("<occupation>").finditer(text, *before.span()))
    if roles and (roles[-1].end() == name or _FOREIGN_NAME.match(text, roles[-1].end(), name)):
        yield from _description(text, before.start(), roles[-1].end())


def _clause(text: str, start: int, end: int, *, is_first: bool) -> Iterator[Claim]:
    words = lexicon("zh")
    sex = _pattern(r"(<sex>)(?!们|人|子|篮|儿|排|足)").match(text, start, end)
    if sex and (sex.end() == end or sex[1] not in "男女"):
        yield Claim("gender", *sex.span(), words.cues[sex[1]].gender)
        start = sex.end()
    if age := _pattern(r"(?:现年|今年|年龄：|([享终]年))?(\d\d)<years_old>\Z").match(
        text, start, end
    ):
        yield Claim("age", *age.span(2), age[2], "death" if age[1] else "")
    if kin := _pattern(f"(?:其|的)?(<kin>)[是为：]?([{_HAN}]{{2,3}})(?:\\Z|是)").match(
        text, start, end
    ):
        yield Claim("family", *kin.span(2), plain(kin[2]), kin[1])
        return
    if _pattern("(?:其|的)?<kin>").match(text, start, end):
        return
    if is_first and _pattern("的<modifier>*<occupation>").match(text, start, end):
        return  # "王伟的律师" is his lawyer
    yield from _event(text, start, end)
    opening = r"(?:\d{4}年(?:\d+月)?起?)?<adverb>*"
    verbs = "(?:(?P<studied><studied>)|(?P<lives><lives>)|<works>|(?P<role><copula>))[：:]?"
    if verb := _pattern(opening + verbs).match(text, start, end):
        if verb["lives"]:
            yield from _places(text, verb.end(), end)
        else:
            yield from _description(text, verb.end(), end, "education" if verb["studied"] else "")
    elif _pattern(r"(?:<occupation>|<organisation>)\Z").search(text, start, end) and (
        not is_first or end - start < _LONGEST_DEPARTMENT
    ):
        yield from _description(text, start, end)
    elif text.endswith("人", start, end):  # "山东青岛人"
        yield from _places(text, start, end)


def _event(text: str, start: int, end: int) -> Iterator[Claim]:
    cue = _pattern(r"(?:(?P<born><born>)(?=\Z|于|\d|日期|年月|地)|<died>)").search(text, start, end)
    year = re.compile(r"\d{4}").search(text, start, end)
    date = date_at(text, year.start(), lexicon("zh")) if year else None
    # "1998年成为研究生" holds 生 too, so the cue must open the clause or follow the date.
    if cue is None or cue.start() not in (start, date.end if date else start):
        return
    if year and date:
        yield Claim("born" if cue["born"] else "died", year.start(), date.end, date.value)
    if cue["born"]:
        yield from _places(text, cue.end(), end, "birth")


def _description(text: str, start: int, end: int, relation: str = "") -> Iterator[Claim]:
    """The organisation, places and occupations in a noun phrase."""
    roles = _pattern("(?<![带教给])<modifier>*(<occupation>)(?!<occupation>)")
    body = _pattern(f"(?:(?![的原是]|<occupation>)[{_HAN}A-Za-z]){{2,14}}?<organisation>+")
    opening = _pattern("<adverb>*").match(text, start, end)
    if found := body.search(
        text, opening.end() if opening and not find_place(text[start : start + 2]) else start, end
    ):
        # The name starts at its place, if it has one; what comes before is another phrase.
        first = next((place.start for place in _places(text, *found.span())), found.start())
        role = roles.search(text, found.end(), end)
        is_theirs = role is None or role.start() - found.end() <= _LONGEST_DEPARTMENT
        if is_theirs and "一家" not in found[0]:  # "a company"
            value = _body_value(text[first : found.end()])
            yield Claim("organisation", first, found.end(), value, relation, defining=True)
        if is_theirs and not relation:
            yield from _places(text, start, found.end())
        start = found.end()
    if not relation:
        yield from _places(text, start, end)
    for role in roles.finditer(text, start, end):
        value = lexicon("zh").cues[role[1]].value
        is_deputy = text.endswith("副", 0, role.start(1)) and value in _WITH_DEPUTIES
        yield Claim(
            "occupation", *role.span(), f"deputy {value}" if is_deputy else value, defining=True
        )


def _body_value(name: str) -> str:
    if (known := lexicon("zh").cues.get(name)) and known.kind == "employer":
        return plain(known.value)
    noun, place = lexicon("zh").cues.get(name[-2:]), find_place(name[:-2])
    if noun and noun.value.isascii() and place:
        return plain(f"{noun.value} of {place.english}")
    return plain(name)


def _places(text: str, start: int, end: int, relation: str = "") -> Iterator[Claim]:
    while start < end:
        sizes = range(min(_LONGEST_PLACE, end - start), 1, -1)
        for size in sizes:
            if place := find_place(text[start : start + size]):
                if place.level != "country" or relation:
                    yield Claim("place", start, start + size, plain(place.english), relation, True)
                start += size - 1
                break
        start += 1
