"""The two ways in from the web: pasted links, and a search service."""

import os
from contextlib import suppress

import streamlit as st

from disambig.account import Omission
from disambig.errors import InputError
from disambig.records import name_key
from disambig.sources.web import links_in, search
from disambig.sources.web.regions import COUNTRIES, LANGUAGES, Region
from disambig.text.names import tidy_name
from disambig.ui import state
from disambig.ui.add.fetching import Links, fetch_more, fetch_new
from disambig.ui.add.report import ADD_TO_OPEN
from disambig.ui.add.status import fresh, progress_bar
from disambig.ui.server import is_shared
from disambig.ui.text import plain

_LONGEST_NAME = 200
_SETTING_UP = f"""
No search service is set up. You need none: search in your browser, and use **Paste links**.

With a service, typing the name is enough. There are two to choose from.

- **Brave Search**: a paid service; get a key at brave.com/search/api.
- **SearXNG**: free software that you or your organisation run.

Put one of these lines in the file `.streamlit/secrets.toml` in your home folder, then start
Disambig again:

```toml
{search.BRAVE_SETTING} = "your key"
{search.SEARXNG_SETTING} = "http://localhost:8888"
```
"""


def choose_destination() -> bool:
    """Whether the pages go to the open search rather than a new one."""
    if state.source().id == state.DEMO:
        return False
    words = {False: "A new search", True: f"The open search for {plain(state.search().name)}"}
    return bool(st.radio("Add to", words, format_func=words.get, key=ADD_TO_OPEN, horizontal=True))


def _name_field(key: str, to_open: bool) -> str:
    if to_open:
        return state.search().name
    return st.text_input(
        "The person's name",
        key=fresh(key),
        placeholder="For example, Ana Ruiz",
        max_chars=_LONGEST_NAME,
        width=480,
    )


def _checked(name: str) -> str:
    if not name_key(name):
        raise InputError("Type the person's name first.")
    return tidy_name(name)


def _fetch(name: str, links: Links, to_open: bool) -> None:
    if to_open:
        fetch_more(links)
    else:
        fetch_new(name, links)


def paste_links(to_open: bool) -> None:
    with st.form("add.paste", border=False, enter_to_submit=False):
        name = _name_field("paste.name", to_open)
        text = st.text_area(
            "Links to pages that mention the name",
            key=fresh("paste.links"),
            height=220,
            placeholder="Search for the name in your usual search engine and paste the links here."
            "\nOther text, numbering and repeats do no harm.",
        )
        asked = st.form_submit_button("Find the people", type="primary")
    st.caption("Each link is visited once. The pages are read here and sent nowhere.")
    if asked:
        name = name if to_open else _checked(name)
        left_out: list[Omission] = []
        if not (pages := links_in(text, left_out)):
            raise InputError(
                "There are no links in that text. To copy a link, right-click it and choose "
                '"Copy link address"; or save the whole results page and upload it.'
            )
        _fetch(name, Links(pages=pages, left_out=left_out), to_open)


def _services() -> list[search.Service]:
    secrets = {}
    with suppress(FileNotFoundError):
        secrets = st.secrets.to_dict()
    return search.services({**secrets, **os.environ})


def _region_fields() -> Region:
    with st.container(horizontal=True):
        country, language = (
            st.selectbox(
                label, names, index=None, format_func=names.__getitem__, placeholder=any_, width=232
            )
            for label, names, any_ in (
                ("Country", COUNTRIES, "All countries"),
                ("Language", LANGUAGES, "None chosen"),
            )
        )
    return Region(country=country or "", language=language or "")


def _brave_terms(brave: search.Brave) -> str:
    words = (
        "Brave Search charges for each request of 20 results, and prefers English unless you "
        "choose a language."
    )
    if brave.may_store:
        return words
    return f"{words} Its terms forbid keeping its titles and snippets, so only the pages are saved."


def search_the_web(to_open: bool) -> None:
    services = {service.title: service for service in _services()}
    if not services and is_shared():
        st.info("This app has no search service. Search in your browser, and paste the links.")
        return
    if not services:
        st.markdown(_SETTING_UP)
        if not (address := st.text_input("Or give a SearXNG address for this visit", width=480)):
            return
        services = {search.SearXNG.title: search.SearXNG(address)}
    with st.form("add.search", border=False):
        name = _name_field("search.name", to_open)
        words = st.text_input(
            "Narrow it down (optional)",
            key=fresh("search.words"),
            placeholder="A place, job or employer",
            max_chars=_LONGEST_NAME,
            width=480,
        )
        region = _region_fields()
        wanted = st.segmented_control("Results", [20, 50, 100, 200], default=100, required=True)
        title = next(iter(services))
        if len(services) > 1:
            title = st.radio("Search with", services, horizontal=True)
        asked = st.form_submit_button("Search and find the people", type="primary")
    st.caption(f"The name is sent to {' or '.join(services)}, and each result is visited once.")
    if isinstance(brave := services.get(search.Brave.title), search.Brave):
        st.caption(_brave_terms(brave))
    if asked:
        name = name if to_open else _checked(name)
        with progress_bar("Searching…", unit_name="results") as progress:
            progress(0, wanted)
            query = search.query_for(name, words)
            found = search.find_pages(services[title], query, wanted, progress, region=region)
        _fetch(name, Links(pages=found.pages, note=found.note), to_open)
