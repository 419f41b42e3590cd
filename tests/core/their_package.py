"""Another package's algorithms, laid out as if it were installed."""

_SOURCE = """
from disambig import Config
from disambig.decisions import Grouping

class Runs(Config):
    '''Runs of neighbouring pages.'''
    length: int = 2

    def group(self, corpus):
        pages = tuple(range(len(corpus)))
        return Grouping([pages[start : start + self.length] for start in pages[:: self.length]])

def by_text(pages):
    '''Equal texts.'''
    return [page.text for page in pages]
"""


def install_in(folder):
    """Two good entry points, a broken one, and one with the name of a preset of ours."""
    (folder / "theirs.py").write_text(_SOURCE)
    (info := folder / "theirs-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[disambig.algorithms]\nequal = theirs:by_text\nruns = theirs:Runs\n"
        "broken = theirs:nothing\nhac = theirs:by_text\n"
    )
