"""A CRF that learns references from pattern matches and hyperlinks (Haag 2019, 4.2 and 5.2)."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import turbohtml

from disambig.annotate.legal.patterns import TYPE_WORD
from disambig.annotate.legal.references import Reference, find_references, read_number
from disambig.annotate.marks import Mark, without_overlaps
from disambig.errors import InputError
from disambig.records import digest

OTHER = "otro"  # a link that names no type, or several: the paper's MISC
HOW_TO_TRAIN = "Train one with `disambig annotate train SOURCE`."
_HEADER = b"disambig legal CRF 1 "
_TOKEN = re.compile(r"\d+(?:[./-]\d+)*|[^\W\d_]+|\S")
_MARKDOWN_LINK = re.compile(r"\[([^][\n]{1,100})\]\(https?:")
_NUMBER = re.compile(r"\d|\b[IVXL]+\b")
_WINDOW = 50  # tokens in a sequence, as in the paper
_MAX_TOKENS = 300_000  # training stops reading here, which bounds its time and memory
_MAX_LINKS = 1_000  # of one page
_LONGEST_LINK = 100  # characters
_LONGEST_SEQUENCE = 4 * _WINDOW  # It is cut here even if no clause ends.
_CLAUSE_OPENERS = ("que", "en", "el", "la", "los")
_LETTERS_WITH_BIGRAMS = 20  # of one word


def _crfsuite() -> Any:
    try:
        import pycrfsuite
    except ImportError:
        raise InputError('The CRF needs the crf extra: pip install ".[crf]".') from None
    return pycrfsuite


def link_texts(source: str) -> list[str]:
    """The words of each hyperlink in an HTML or Markdown page."""
    anchors = [link.text for link in turbohtml.parse(source).select("a[href]")]
    return anchors + _MARKDOWN_LINK.findall(source)


def training_spans(text: str, links: Iterable[str]) -> list[Mark]:
    """Pattern matches, then each hyperlink that they missed, typed by the one type word it has.

    Links without a digit are left out: unlike the paper's pages, ordinary ones have menus.
    """
    spans = [Mark(ref.start, ref.end, ref.type) for ref in find_references(text)]
    numbered = [
        link
        for link in dict.fromkeys(links)
        if len(link) <= _LONGEST_LINK and re.search(r"\d", link)
    ]
    for link in numbered[:_MAX_LINKS]:
        types = {word.lastgroup or "" for word in TYPE_WORD.finditer(link)}
        words = r"\s+".join(map(re.escape, link.split()))
        if place := re.search(rf"{words}(?!\w)", text):
            spans.append(Mark(*place.span(), types.pop() if len(types) == 1 else OTHER))
    return without_overlaps(spans)


def train_crf(examples: Iterable[tuple[str, Sequence[str]]], out: Path) -> int:
    """Train on (text, its links' texts) pairs and save the model. Returns the references seen."""
    trainer = _crfsuite().Trainer(verbose=False)
    trainer.set_params({"c1": 0.05, "c2": 0.01, "max_iterations": 60})
    references = tokens = 0
    for text, links in examples:
        spans = training_spans(text, links)
        span_at = {place: span for span in spans for place in range(span.start, span.end)}
        for sequence in _sequences(text):
            labels = [_label(token.start(), span_at.get(token.start())) for token in sequence]
            trainer.append(_features(sequence), labels)
            references += sum(label.startswith("B-") for label in labels)
            tokens += len(sequence)
        if tokens > _MAX_TOKENS:
            break
    if not references:
        raise InputError("These texts have no legal references for the CRF to learn from.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent) as folder:
            draft = Path(folder) / "model"
            trainer.train(str(draft))
            model = draft.read_bytes()
            draft.write_bytes(_HEADER + digest(model).encode() + b"\n" + model)
            draft.replace(out)
    except OSError as error:
        raise InputError(f"The model {out} could not be written ({error.strerror}).") from None
    return references


class Crf:
    def __init__(self, path: Path) -> None:
        self._tagger = _crfsuite().Tagger()
        if not path.is_file():
            raise InputError(f"There is no CRF model at {path}. {HOW_TO_TRAIN}")
        # CRFsuite reads these bytes in place, and would crash on a damaged file.
        header, _, self._model = path.read_bytes().partition(b"\n")
        if header != _HEADER + digest(self._model).encode():
            raise InputError(f"{path} is not a whole CRF model of this version. {HOW_TO_TRAIN}")
        self._tagger.open_inmemory(self._model)

    def references(self, text: str) -> list[Reference]:
        found = []
        for sequence in _sequences(text):
            if not _NUMBER.search(text, sequence[0].start(), sequence[-1].end()):
                continue
            spans: list[tuple[int, int, str]] = []
            previous = "O"
            for token, label in zip(sequence, self._tagger.tag(_features(sequence)), strict=True):
                if label.startswith("I-") and label[2:] == previous[2:]:
                    spans[-1] = (spans[-1][0], token.end(), label[2:])
                elif label != "O":
                    spans.append((*token.span(), label[2:]))
                previous = label
            found += [read_number(text, *span) for span in spans if span[2] != OTHER]
        return [reference for reference in found if reference]


def _sequences(text: str) -> Iterator[list[re.Match[str]]]:
    """Runs of tokens from the lines that could hold a reference, cut at the end of a clause."""
    for line in re.finditer(r".+", text):
        if not re.search(r"\d|\b[IVX]+\b", line[0]):
            continue
        sequence: list[re.Match[str]] = []
        for token in _TOKEN.finditer(text, *line.span()):
            is_break = len(sequence) >= _WINDOW and token[0] in _CLAUSE_OPENERS
            if is_break or len(sequence) >= _LONGEST_SEQUENCE:
                yield sequence
                sequence = []
            sequence.append(token)
        yield sequence


def _label(place: int, span: Mark | None) -> str:
    """The BIO tag of the token at `place`: beginning, inside or outside a reference."""
    if span is None:
        return "O"
    return f"B-{span.label}" if place == span.start else f"I-{span.label}"


def _features(sequence: list[re.Match[str]]) -> list[list[bytes]]:
    """The paper's: the word, its neighbours, its character bigrams, and their shapes."""
    words = [_word("^"), *(_word(token[0]) for token in sequence), _word("$")]
    return [
        [*before.as_previous, *word.own, *after.as_next]
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    ]


class _Word(NamedTuple):
    """The features that a word gives to the token after it, to itself and to the one before."""

    as_previous: list[bytes]
    own: list[bytes]
    as_next: list[bytes]


@lru_cache(maxsize=50_000)
def _word(written: str) -> _Word:
    word, shape = written.lower(), _shape(written)
    sides = [[f"word{side}={word}", f"shape{side}={shape}"] for side in (-1, 0, 1)]
    sides[1] += (word[i : i + 2] for i in range(min(len(word), _LETTERS_WITH_BIGRAMS) - 1))
    return _Word(*([feature.encode(errors="replace") for feature in side] for side in sides))


def _shape(word: str) -> str:
    """Such as "Xxxx" for "Decreto" and "dd.ddd" for "24.240". Runs are cut to three."""
    return re.sub(r"(.)\1{3,}", r"\1\1\1", "".join(map(_character_shape, word)))


def _character_shape(character: str) -> str:
    if character.isdigit():
        return "d"
    if character.isupper():
        return "X"
    return "x" if character.islower() else character
