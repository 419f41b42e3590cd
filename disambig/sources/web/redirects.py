"""Which address a page has, when the link to it was redirected."""

import re
from dataclasses import dataclass, field

from disambig.sources.web import problems
from disambig.sources.web.addresses import clean_address
from disambig.sources.web.problems import Unavailable
from disambig.text.urls import host, is_opaque_link, is_web_address, route, url_key

_WALLS = {
    problems.SIGN_IN: re.compile(
        r"^(?:login|accounts)\.|^[^?]*/(?:log-?in|sign[-_]?in|authwall)(?:[/?]|\.\w+(?:\?|$)|$)"
    ),
    problems.CONSENT: re.compile(r"^(?:consent|myprivacy)\.|^[^?]*/cookie-?wall\b"),
    problems.ROBOT_CHECK: re.compile(r"^google\.[\w.]+/sorry/"),
}
# A file store's link for this one download, which soon expires.
_SIGNED = re.compile(r"[?&](?:[\w-]*signature|sig|expires|token|jwt)=", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class _Hop:
    url: str
    permanent: bool


@dataclass
class Trail:
    """The redirects that a link has gone through so far."""

    link: str
    _hops: list[_Hop] = field(default_factory=list)

    @property
    def end(self) -> str:
        return self._hops[-1].url if self._hops else self.link

    def follow(self, target: str, *, permanent: bool) -> None:
        """Raises `Unavailable` for a redirect to a wall."""
        for reason, wall in _WALLS.items():
            if wall.search(url_key(target).lower()) and not wall.search(url_key(self.end).lower()):
                raise Unavailable(reason)
        if "#" not in target and route(self.end):  # as a browser does
            target += f"#{route(self.end)}"
        self._hops.append(_Hop(url=target, permanent=permanent))

    def canonical(self) -> str:
        """Where the trail first reached its last site, moved on by permanent redirects only."""
        hops = [_Hop(url=self.link, permanent=True), *self._hops]
        site = host(self.end)
        position = next(n for n, hop in enumerate(hops) if host(hop.url) == site)
        while position + 1 < len(hops) and hops[position + 1].permanent:
            position += 1
        found = hops[position]
        expires = not found.permanent and _SIGNED.search(found.url) and not self._is_opaque
        return clean_address(self.link if expires else found.url)

    def address(self) -> str:
        """A short link stands for the page on the other site, whose address is the evidence."""
        return self.canonical() if host(self.end) != host(self.link) else self.link

    def address_of_failure(self) -> str:
        """As `address`, or "" where the redirect may lead to a notice of a passing fault."""
        is_lasting = self._is_opaque or all(hop.permanent for hop in self._hops[:1])
        has_moved = host(self.end) != host(self.link) and is_web_address(self.end)
        return self.canonical() if is_lasting and has_moved else ""

    @property
    def _is_opaque(self) -> bool:
        return is_opaque_link(self.link)
