"""What the user asked of a source, and how its texts are decoded."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from disambig.sources.ledger import Ledger
from disambig.sources.questions import WhichEncoding
from disambig.text.decoding import codec_of, decode, is_guessed, non_ascii_sample


@dataclass(kw_only=True)
class SourceReading:
    title: str = ""
    name: str = ""
    collection: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""  # of tables and plain text that are not in Unicode
    settled: Mapping[str, str] = field(default_factory=dict)  # the user's answer to each guess
    ask_encoding: bool = False  # rather than go by a guess
    links: bool = True  # whether a file may be a list of links, rather than a text to read
    ledger: Ledger = field(default_factory=Ledger)

    @property
    def notes(self) -> list[str]:
        return self.ledger.notes

    def apart(self) -> "SourceReading":
        """The same with a ledger of its own, for a trial or for a file that holds no pages."""
        return replace(self, ledger=Ledger(notes=self.notes))

    def decode(self, path: str, data: bytes) -> str:
        """A table's or a plain file's text. Where its encoding is a guess, the user is shown it."""
        if not self.encoding and is_guessed(data):
            question = WhichEncoding(path, non_ascii_sample(data), codec_of(data))
            if question.guess in self.settled:
                return decode(data, self.settled[question.guess])
            if self.ask_encoding:
                raise question
            sample = question.read_as(question.guess)
            self.notes.append(
                f"{path} was read as {question.guess}, which gives “{sample}”. "
                "If the accents are wrong, save it as UTF-8, or give the command --encoding."
            )
        return decode(data, self.encoding)
