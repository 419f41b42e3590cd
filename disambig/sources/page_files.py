"""Which files of a tree are pages, and finding the one that a list refers to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from disambig.records import Body, digest, name_key
from disambig.sources.entries import unpadded
from disambig.sources.tree import File, Tree
from disambig.text.formats import OLD_WORD

# Where a page is there in several formats, the earliest is read.
PAGE_ENDINGS = ("html", "htm", "xhtml", "shtml", "mhtml", "mht", "pdf", "docx", "md", "txt", "doc")

_ENDING = re.compile(r"\.([A-Za-z][A-Za-z0-9]{0,5})$")
_NUMBERED = re.compile(r"(?:SR)?(\d{1,9})")
_NOT_A_PAGE = re.compile(
    r"(?:^|/)(?:readme|licen[cs]e|copying|changelog)(?:\.\w+)?$"
    r"|\.(?:css|js|ico|woff2?|ttf|map|dtd|xsd|py|sh|jar|java|class|toml|lock|log|ini|bak|tmp)$",
    re.IGNORECASE,
)
# The folder that a browser saves beside a page, in its user's language.
_ASSETS = re.compile(r"(.*?)[_-](?:files|archivos|bestanden|Dateien|fichiers|arquivos|file)/")

folder_key = lru_cache(maxsize=4096)(name_key)


@dataclass(frozen=True)
class _OriginalOrText:
    """A page with its extracted text beside it, for when the original cannot be read."""

    original: File
    text: File

    def read(self) -> bytes:
        start = self.original.head(8)
        unreadable = not start or start.startswith((OLD_WORD, b"{\\rtf"))
        return (self.text if unreadable else self.original).read()

    def digest(self) -> str:
        return digest(self.original.digest(), self.text.digest())


@dataclass(frozen=True, eq=False, kw_only=True)
class PageFile:
    path: str
    folders: tuple[str, ...]
    stem: str  # `7` for `007.html`, `007/index.html` and `007/SR007.htm`
    file: File
    body: Body
    origins: tuple[str, ...]  # the paths of the files that the body reads

    @property
    def ending(self) -> str:
        return split_ending(self.path)[1]


def split_ending(path: str) -> tuple[str, str]:
    found = _ENDING.search(path)
    return (path[: found.start()], found[1].lower()) if found else (path, "")


def _place(path: str) -> tuple[tuple[str, ...], str]:
    *folders, stem = split_ending(path)[0].split("/")
    own = _NUMBERED.fullmatch(stem)
    if folders and folders[-1].isdigit():
        number = unpadded(folders[-1])
        if stem == "index" or (own and unpadded(own[1]) == number):
            return tuple(folders[:-1]), number
    return tuple(folders), unpadded(stem)


def page_files(tree: Tree) -> list[PageFile]:
    saved = {split_ending(path)[0] for path in tree}
    places: dict[tuple[tuple[str, ...], str], list[str]] = {}
    for path in tree:
        assets = _ASSETS.match(path)
        if not _NOT_A_PAGE.search(path) and not (assets and assets[1] in saved):
            places.setdefault(_place(path), []).append(path)
    pages = []
    for (folders, stem), paths in places.items():
        text = next((path for path in paths if split_ending(path)[1] == "txt"), None)
        # Text beside an old Word file, or in a page's own folder, is that page's extracted text.
        own_folder = paths[0].count("/") > len(folders)
        if not (own_folder or any(split_ending(path)[1] in ("doc", "rtf") for path in paths)):
            text = None
        originals = [path for path in paths if path != text] or paths
        for path in sorted(originals, key=_preference):
            file = tree[path]
            body: Body = file
            origins: tuple[str, ...] = (path,)
            if text and path != text:
                body, origins = _OriginalOrText(file, tree[text]), (path, text)
            pages.append(
                PageFile(
                    path=path, folders=folders, stem=stem, file=file, body=body, origins=origins
                )
            )
    return pages


def _preference(path: str) -> int:
    return (*PAGE_ENDINGS, ending := split_ending(path)[1]).index(ending)


class PageIndex:
    """Of several files that fit a reference, the earliest given is found."""

    def __init__(self, pages: Iterable[PageFile]) -> None:
        self._pages: dict[tuple[str, str], list[PageFile]] = {}
        for page in pages:
            for folder in {"", *map(folder_key, page.folders)}:
                self._pages.setdefault((folder, page.stem.lower()), []).append(page)

    def under(self, folder: str, stem: str) -> list[PageFile]:
        """The pages with this stem anywhere below a folder of this name; "" for any folder."""
        return self._pages.get((folder_key(folder), stem.lower()), [])

    def find(self, name: str, reference: str, names: frozenset[str]) -> PageFile | None:
        """`reference` is an id, a file name or a path; `names` are the keys of all the names."""
        path = reference.replace("\\", "/")
        folders, stem = _place(path)
        found = self.under("", stem) or self.under("", stem := path.rpartition("/")[2])
        for folder in filter(None, (name, *reversed(folders))):
            inside = self.under(folder, stem)
            narrower = (
                inside if found is self.under("", stem) else [p for p in inside if p in found]
            )
            found = narrower or found
        found = [page for page in found if page.ending == split_ending(path)[1]] or found
        if not found or any(page.folders != found[0].folders for page in found):
            return None
        owners = names.intersection(map(folder_key, found[0].folders))
        return found[0] if not name or not owners or folder_key(name) in owners else None
