"""An age that stands for the bearer, and a year of birth from an age."""

import re
from dataclasses import replace

from disambig.facts.claims import Claim
from disambig.facts.sentences import names_someone
from disambig.records import Fact
from disambig.text.mentions import Mention

_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_BESIDE_DEATH = 300  # characters, within which an obituary gives the age and the date
_MIDYEAR = "07"
# No noun may follow, as one does in "the 12-year-old whisky".
_AGE_AS_NAME = re.compile(
    r"[Tt]he (\d\d)-year-old(?=[,.]| (?:said|says|told|is|was|has|had|will|[a-z]+ed)\b)"
    r"|[Dd](?:er|ie) (\d\d)-Jährige\b|\b[Ii]l (\d\d)enne\b"
)
_FOLLOWED = 400  # characters after a mention


def later_age(text: str, mention: Mention) -> Claim | None:
    """A report goes on with "the 24-year-old", who is whoever it named last."""
    stop = mention.end + _FOLLOWED
    if not any(text.find(sign, mention.end, stop) >= 0 for sign in ("-year-", "-Jähr", "enne")):
        return None
    found = _AGE_AS_NAME.search(text, mention.end, stop)
    if not found or names_someone(text, mention.end, found.start()):
        return None
    if "-year-old" in text[max(mention.start - _FOLLOWED, 0) : found.start()]:
        return None  # "attacked a 16-year-old. The 16-year-old said"
    group = found.lastindex or 0
    return Claim("age", *found.span(group), found[group])


def birth_from_age(ages: list[Fact], died: Fact | None, published: str) -> Fact | None:
    """Just the age, where the page has no sure date to count back from."""
    if died:
        # A life story also tells how old they were on other days.
        final = (a for a in ages if a.relation or abs(a.start - died.start) < _BESIDE_DEATH)
        age = max(final, key=lambda age: age.relation == "death", default=None)
        return age and _counted_back(age, died.value)
    if not ages:
        return None
    # A bare year may be the site's and not the page's.
    if len(published) < len("1970-05-03"):
        return ages[0]
    is_history = any(int(year) < int(published[:4]) - 1 for year in _YEAR.findall(ages[0].quote))
    return ages[0] if is_history else _counted_back(ages[0], published)


def _counted_back(age: Fact, date: str) -> Fact:
    """The likelier of two years: before July, most people's birthday is still to come."""
    year, _, month = date.partition("-")
    born = int(year) - int(age.value)
    if month and month < _MIDYEAR:
        born -= 1
    return replace(age, kind="born", value=str(born), approximate=True, relation="age")
