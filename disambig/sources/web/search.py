"""Search for a name with SearXNG or Brave Search."""

import json
import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources.web import problems
from disambig.sources.web.addresses import has_scheme
from disambig.sources.web.connection import Visit, retry_after
from disambig.sources.web.fetch import ATTEMPTS, FIRST_PAUSE, LONGEST_PAUSE, Progress
from disambig.sources.web.pasted import numbered
from disambig.sources.web.problems import Unavailable
from disambig.sources.web.regions import ANYWHERE, Region
from disambig.text.urls import is_web_address

SEARXNG_SETTING = "SEARXNG_URL"
BRAVE_SETTING = "BRAVE_SEARCH_API_KEY"
BRAVE_STORAGE_SETTING = "BRAVE_STORAGE_RIGHTS"

# The engines behind SearXNG page differently, so new results can follow a page of repeats.
_MOST_PAGES_OF_REPEATS = 3
_BRAVE_LANGUAGES = {
    "ja": "jp",
    "pt": "pt-pt",
    "pt-BR": "pt-br",
    "zh": "zh-hans",
    "zh-HK": "zh-hant",
    "zh-TW": "zh-hant",
}


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    fields: dict[str, Any]  # empty unless the body is a JSON object
    wait: float  # from Retry-After


@dataclass(frozen=True)
class Found:
    pages: list[Page]  # with title and snippet, yet to be fetched
    note: str = ""  # why there may be more


@dataclass(frozen=True, kw_only=True)
class ResultPage:
    pages: list[Page]
    has_next: bool
    failures: tuple[str, ...] = ()  # the engines behind the service that did not answer


@dataclass(frozen=True)
class SearXNG:
    address: str = field(repr=False)  # it may hold a password
    title: ClassVar = "SearXNG"
    result_pages: ClassVar = 20

    def results(self, query: str, number: int, region: Region) -> ResultPage:
        """One page of results, counting from 0."""
        if region.country and not region.language:
            raise Unavailable("it takes a country only together with a language")
        base = self.address.strip().partition("?")[0].rstrip("/").removesuffix("/search")
        base = base if has_scheme(base) else f"http://{base}"
        parameters = {"q": query, "format": "json", "pageno": number + 1, "categories": "general"}
        parameters["language"] = f"{region.language}-{region.country}".strip("-") or "all"
        reply = _ask(f"{base}/search", parameters, {})
        if reply.status == 403:
            raise Unavailable("it refuses JSON; add json to search.formats in its settings.yml")
        if reply.status == 429:
            raise Unavailable("its limiter blocks programs; add this machine to its pass_ip list")
        if 300 <= reply.status < 400:
            raise Unavailable("it redirects; give the address that your browser ends up at")
        if reply.status >= 400:
            raise Unavailable(problems.of_status(reply.status))
        if not isinstance(reply.fields.get("results"), list):
            raise Unavailable("the address does not answer as SearXNG does")
        pages = _pages(reply.fields["results"], "content")
        # When the engines behind it fail, it still answers 200, with fewer results or none.
        failed = reply.fields.get("unresponsive_engines") or []
        failures = tuple(": ".join(map(str, engine)) for engine in failed)
        return ResultPage(pages=pages, has_next=bool(pages), failures=failures)


@dataclass(frozen=True)
class Brave:
    """Its terms allow only transient storage of results, unless the plan grants storage rights.

    So a result serves to fetch its page, and Brave's title and snippet are dropped at once.
    """

    key: str = field(repr=False)
    address: str = "https://api.search.brave.com/res/v1/web/search"
    may_store: bool = False
    title: ClassVar = "Brave Search"
    result_pages: ClassVar = 10  # `offset` counts pages, and ends at 9

    def results(self, query: str, number: int, region: Region) -> ResultPage:
        if len(query) > 400 or len(query.split()) > 50:
            raise Unavailable("it takes at most 400 characters and 50 words")
        if not re.fullmatch(r"[!-~]+", self.key):
            raise Unavailable(f"{BRAVE_SETTING} holds characters that no key has")
        parameters = {
            "q": query,
            "count": 20,
            "offset": number,
            "spellcheck": "false",  # it would turn a rare name into a common one
            "text_decorations": "false",
            "country": region.country or "ALL",  # Its own default is the United States.
        }
        if region.language:  # a preference, for which it has no "all"
            general = _BRAVE_LANGUAGES.get(region.language, region.language)
            local = f"{region.language}-{region.country}"
            parameters["search_lang"] = _BRAVE_LANGUAGES.get(local, general)
        headers = {"X-Subscription-Token": self.key, "Cache-Control": "no-cache"}
        reply = _ask(self.address, parameters, headers)
        code = str(_within(reply.fields, "error").get("code"))
        if reply.status in (401, 403) or code == "SUBSCRIPTION_TOKEN_INVALID":
            raise Unavailable(f"it does not accept the key in {BRAVE_SETTING}")
        if reply.status == 402 or code in ("QUOTA_LIMITED", "USAGE_LIMIT_EXCEEDED"):
            raise Unavailable("the key's monthly quota is used up")
        if reply.status == 422 and region != ANYWHERE:
            raise Unavailable("it does not offer that country or language")
        if reply.status >= 300:
            raise Unavailable(problems.of_status(reply.status))
        if reply.fields.get("type") != "search":
            raise Unavailable("its answer could not be read")
        more = bool(_within(reply.fields, "query").get("more_results_available"))
        pages = _pages(_within(reply.fields, "web").get("results") or [], "description")
        if not self.may_store:
            pages = [replace(page, title="", snippet="") for page in pages]
        return ResultPage(pages=pages, has_next=more)


Service = SearXNG | Brave


def services(settings: Mapping[str, Any] = os.environ) -> list[Service]:
    """The services that are set up, the free one first."""
    address, key = (str(settings.get(s) or "").strip() for s in (SEARXNG_SETTING, BRAVE_SETTING))
    found: list[Service] = [SearXNG(address)] if address else []
    may_store = str(settings.get(BRAVE_STORAGE_SETTING)) == "1"
    return [*found, Brave(key, may_store=may_store)] if key else found


def query_for(name: str, words: str = "") -> str:
    """The name as a phrase, given name first. Nothing in a name can act as an operator."""
    surname, _, given = name.partition(",")
    suffix = given.strip(" .").lower() in ("jr", "sr", "ii", "iii")
    ordered = f"{surname} {given}" if suffix else f"{given} {surname}"
    phrase = " ".join(re.sub(r'["“”!:<,]', " ", ordered).split())
    if not phrase:
        raise InputError("Type the name to search for.")
    return f'"{phrase}" {" ".join(words.split())}'.strip()


def find_pages(
    service: Service,
    query: str,
    wanted: int,
    progress: Progress | None = None,
    *,
    region: Region = ANYWHERE,
) -> Found:
    """Page through the results. A failure past the first page keeps what was found."""
    pages: list[Page] = []
    failures: dict[str, None] = {}
    problem, pages_of_repeats = "", 0
    for number in range(service.result_pages):
        try:
            results = service.results(query, number, region)
        except Unavailable as error:
            problem = str(error)
            break
        failures |= dict.fromkeys(results.failures)
        known, pages = len(pages), numbered([*pages, *results.pages])[:wanted]
        pages_of_repeats = pages_of_repeats + 1 if len(pages) == known else 0
        if progress:
            progress(len(pages), wanted)
        if len(pages) == wanted:
            return Found(pages)
        if not results.has_next or pages_of_repeats == _MOST_PAGES_OF_REPEATS:
            break
    else:
        problem = f"only its first {service.result_pages} pages of results are read"
    if failures and not problem:
        problem = f"engines behind it failed ({', '.join(failures)})"
    if not pages and problem:
        raise InputError(f"{service.title} could not search: {problem}.")
    if not pages:
        raise InputError(f"{service.title} found nothing for {query}.")
    short = f"{service.title} stopped after {len(pages):,} of {wanted:,} results: {problem}."
    return Found(pages, short if problem else "")


def _ask(url: str, parameters: dict[str, Any], headers: dict[str, str]) -> Reply:
    for attempt in range(1, ATTEMPTS + 1):
        reply = _ask_once(url, parameters, headers)
        pause = max(reply.wait, _until_reset(reply.headers), FIRST_PAUSE * attempt)
        if reply.status not in (429, 502, 503, 504) or pause > LONGEST_PAUSE or attempt == ATTEMPTS:
            break
        time.sleep(pause)
    return reply


def _ask_once(url: str, parameters: dict[str, Any], headers: dict[str, str]) -> Reply:
    """Follows no redirect, which would carry the key to another site."""
    headers = {"Accept": "application/json", **headers}
    with Visit(trusted=True) as visit, visit.get(url, params=parameters, headers=headers) as answer:
        data = bytearray()
        for chunk in visit.chunks(answer):
            data += chunk
            if len(data) > limits.PAGE_BYTES:
                raise Unavailable("its answer does not end")
    try:
        fields = json.loads(data)
    except ValueError:
        fields = {}
    fields = fields if isinstance(fields, dict) else {}
    return Reply(answer.status_code, answer.headers, fields, retry_after(answer))


def _until_reset(headers: Mapping[str, str]) -> int:
    """Brave lists a figure for each window; the first is the limit for each second."""
    first = re.match(r"\d{1,9}", headers.get("X-RateLimit-Reset", ""))
    return int(first[0]) if first else 0


def _within(fields: dict[str, Any], key: str) -> dict[str, Any]:
    return inner if isinstance(inner := fields.get(key), dict) else {}


def _pages(results: list[Any], snippet: str) -> list[Page]:
    return [
        Page("", result["url"], str(result.get("title") or ""), str(result.get(snippet) or ""))
        for result in results
        if isinstance(result, dict) and _is_link(str(result.get("url")))
    ]


def _is_link(url: str) -> bool:
    return is_web_address(url) and url.isprintable()
