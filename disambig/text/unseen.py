"""Adds to a page's text what only its metadata, or its row in a table, says."""

from collections.abc import Sequence
from dataclasses import replace

from disambig.records import ALIAS_SEPARATOR, Page
from disambig.text.content import Content, Property, tidy_lines
from disambig.text.mentions import is_mentioned
from disambig.text.walls import wall_reason

_COMPARED = 60  # characters, by which a passage is recognised in the visible text
_FEW_WORDS = 300  # characters; a page with less shows little but its menu
# The keys of the properties on each line of a summary.
_SUMMARY = (
    ("name", "coauthor", "jobTitle", "hasOccupation"),
    ("worksFor", "affiliation", "memberOf", "alumniOf"),
    ("homeLocation", "workLocation", "address"),
    ("knowsAbout", "award"),
    ("venue", "year"),
    ("description",),
)
_ROW_KEYS = ("coauthors", "affiliation", "venue", "year")


def with_unseen_text(content: Content, name: str) -> Content:
    """The page with the passages of its metadata that it does not show."""
    metadata, shown = content.metadata, content.text
    passages = [metadata.body] if metadata.body else []
    is_thin = not shown or (content.scripted and len(shown) < _FEW_WORDS)
    # Beside a full text on the person, a description is mostly the site's advertising.
    adds_name = is_mentioned(metadata.description, name) and not (
        is_mentioned(content.title, name) or is_mentioned(shown, name)
    )
    if is_thin or adds_name:
        passages.insert(0, metadata.description)
    if metadata.properties and (is_thin or not is_mentioned(shown, name)):
        passages.insert(0, summary(metadata.properties))
    else:
        passages += [s.value for s in metadata.properties if s.key == "description"]
    unseen = _without_repeats(passages, shown)
    if not unseen or wall_reason(Content(text=unseen), name):
        return content
    return replace(content, title=_title(content, name), text=f"{shown}\n{unseen}".strip())


def behind_wall(content: Content, name: str) -> Content | None:
    """What the metadata of a wall or an empty page has on the name, if anything."""
    alone = with_unseen_text(replace(content, title="", text="", scripted=False), name)
    alone = replace(alone, title=_title(content, name))
    if not alone.text or wall_reason(alone, name):
        return None
    return alone if not name or is_mentioned(f"{alone.title}\n{alone.text}", name) else None


def _title(content: Content, name: str) -> str:
    """A page that scripts fill in often has only the site's name for a title."""
    offered = content.metadata.title
    is_better = is_mentioned(offered, name) and not is_mentioned(content.title, name)
    return offered if offered and (is_better or not content.text) else content.title


def _without_repeats(passages: Sequence[str], shown: str) -> str:
    kept: list[str] = []
    known = ""
    for passage in sorted(filter(None, passages), key=len, reverse=True):
        known = known or _bare(shown)
        bare = _bare(passage)
        middle = len(bare) // 2
        if bare[:_COMPARED] not in known or bare[middle : middle + _COMPARED // 2] not in known:
            kept.append(passage)
            known += bare
    return "\n".join(sorted(kept, key=passages.index))


def _bare(text: str) -> str:
    return text.replace(" ", "").replace("\n", "").rstrip(".…")


def summary(properties: Sequence[Property]) -> str:
    """A few lines on each bearer of the name, in the properties' own words."""
    lines = [
        ", ".join(s.value for key in keys for s in properties if (s.key, s.bearer) == (key, bearer))
        for bearer in sorted({said.bearer for said in properties})
        for keys in _SUMMARY
    ]
    return tidy_lines("\n".join(lines))


def _is_bare_reference(page: Page) -> bool:
    return bool(page.title) and "affiliation" in page.details and not (page.url or page.text)


def row_properties(page: Page, name: str) -> tuple[Property, ...]:
    """What a publication's row says of its author, who is not their own co-author.

    In any other row, an employer or a town is that of the person sought and not of the page.
    """
    if not (page.is_publication or _is_bare_reference(page)):
        return ()
    return tuple(
        Property(key="coauthor" if column == "coauthors" else column, value=value)
        for column in _ROW_KEYS
        for value in map(str.strip, page.details.get(column, "").split("|"))
        if value and not (column == "coauthors" and is_mentioned(value, name))
    )


def reference(page: Page, name: str) -> str:
    """A publication's row as the lines of a reference; "" for any other row."""
    said = row_properties(page, name)
    if not said:
        return ""
    author = Property(key="name", value=name.partition(ALIAS_SEPARATOR)[0])
    return summary([author, *said])
