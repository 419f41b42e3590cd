"""E-mail addresses and identifiers that are the bearer's own."""

import re
from collections.abc import Iterator, Sequence

from disambig.facts.claims import Claim
from disambig.facts.values import plain
from disambig.text.urls import url_key

_MAILBOX = re.compile(r"[\w.+-]{1,40}\Z")
_DOMAIN = re.compile(r"@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}")
_ORCID = re.compile(r"(?<![\w-])000[09]-\d{4}-\d{4}-\d{3}[\dX]\b")
_PROFILE = re.compile(
    r"(?:[a-z]{2}\.)?(linkedin\.com/in/[^/?]+|(?:twitter|x|github|instagram|facebook)\.com/[\w.-]+\Z"
    r"|researchgate\.net/profile/[^/?]+)"
)
_MOST_ADDRESSES = 60
_ORCID_REACH = 120  # characters after a mention


def _spells_name(word: str, name: str) -> bool:
    """True of "aruiz", "ana.ruiz" and "ruiz", and not of "tom.ruiz"."""
    names = plain(name).split()
    letters = re.sub("[^a-z]", "", word.lower())
    if not names or len(names[-1]) < 3 or names[-1] not in letters:
        return False
    rest = letters.replace(names[-1], "", 1)
    return not rest or rest.startswith(names[0]) or (rest[0] == names[0][0] and len(rest) < 4)


def is_own_address(address: str, name: str) -> bool:
    mailbox, _, domain = address.partition("@")
    return _spells_name(mailbox, name) or _is_own_site(domain, name)


def _is_own_site(site: str, name: str) -> bool:
    label, names = site.partition(".")[0].replace("-", ""), plain(name).split()
    return len(names) > 1 and label.startswith(names[0]) and _spells_name(label, name)


def written_claims(text: str, name: str, ends: Sequence[int]) -> Iterator[Claim]:
    """`ends` are those of the name's mentions."""
    for number, domain in enumerate(_DOMAIN.finditer(text)):
        if number == _MOST_ADDRESSES:
            break
        mailbox = _MAILBOX.search(text, max(domain.start() - 40, 0), domain.start())
        if mailbox and is_own_address(address := text[mailbox.start() : domain.end()], name):
            yield Claim("email", mailbox.start(), domain.end(), address.lower())
    for end in ends if "000" in text else ():
        orcid = _ORCID.search(text, end, end + _ORCID_REACH)
        if orcid and not re.search(r"[,;] \w+ \w", text[end : orcid.start()]):
            yield Claim("identifier", *orcid.span(), identifier_value(orcid[0]))


def identifier_value(address: str) -> str:
    if orcid := _ORCID.search(address):
        return f"orcid.org/{orcid[0]}"
    key = url_key(address).lower()
    profile = _PROFILE.match(key)
    return (profile[1] if profile else key).replace("twitter.com/", "x.com/")


def own_links(links: Sequence[str], name: str) -> Iterator[str]:
    """Of `url_key`s, the profiles and sites that are named after the bearer."""
    surname = plain(name).rpartition(" ")[2]
    for link in (link for link in links if surname in link.lower()):
        site = link.partition("/")[0]
        if profile := _PROFILE.match(link):
            if _spells_name(re.sub(r"-[\da-f]{5,}$", "", profile[1].rpartition("/")[2]), name):
                yield profile[0]
        elif _is_own_site(site, name):
            yield site
