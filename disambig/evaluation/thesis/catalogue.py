"""Every table by its number in the thesis, and those on social pages and on languages."""

from dataclasses import replace

from disambig.config import Config, configure
from disambig.evaluation.thesis.monolingual import chapter_4, chapter_5
from disambig.evaluation.thesis.page_tables import (
    CollectionTable,
    LanguageSimilarityTable,
    OverlapTable,
    SocialSimilarityTable,
)
from disambig.evaluation.thesis.quoted import quoted_experiments, quoted_figures
from disambig.evaluation.thesis.score_tables import NameTable, ScoreTable
from disambig.evaluation.thesis.table import Table

_SOCIAL = "ECIR 2012 / MC4WePS"
_MULTILINGUAL = "MC4WePS"
_METHODS_BY_NAME = ("ATC", "ATC + translated pages", "ATC + translated centroids", "ATMC")


def thesis_tables(*, entities: bool = False, translation_server: str = "") -> dict[str, Table]:
    """The rows for named entities are slow, and those for translation send text to the server."""
    return chapter_4(entities) | chapter_5() | _chapter_6() | _chapter_7(translation_server)


def _chapter_6() -> dict[str, Table]:
    def links(social: str, *, people_search: bool) -> Config:
        return configure("links", social=social, people_search=people_search)

    def atc(social: str) -> Config:
        # Section 6.4.2 keeps phase 1 as it is, whatever the rule for text.
        return configure("atc", social=social, social_links="same-network")

    configs = {
        "LINKS": links("none", people_search=False),
        "LINKS + one in one": links("one-in-one", people_search=False),
        "LINKS + one in one + people search": links("one-in-one", people_search=True),
        "LINKS + same network": links("same-network", people_search=False),
        "LINKS + same network + people search": links("same-network", people_search=True),
        "one in one": configure("one-in-one"),
        "all in one": configure("all-in-one"),
        "Berendsen, HAC alone": configure("hac", threshold=0.225),
        "Berendsen + one in one": configure("berendsen", merge="union"),
        "Berendsen, no penalty": configure("berendsen", penalty=0),
        "Berendsen, penalty 1": configure("berendsen"),
        "ATC": atc("none"),
        "ATC + one in one": atc("one-in-one"),
        "ATC + same network": atc("same-network"),
        "ATC + vocabulary": atc("vocabulary"),
    }

    def scores(number: str, title: str) -> Table:
        return ScoreTable(
            title=title,
            source=_SOCIAL,
            factors=("method",),
            experiments=quoted_experiments(number, configs),
            scores_social_pages=True,
        )

    return {
        "6.1": SocialSimilarityTable(
            title="How similar social pages are",
            source=_SOCIAL,
            config=configure("hac"),
            quoted={
                "all": "0.05/0.045",
                "neither social": "0.041/0.048",
                "one social": "0.017/0.022",
                "both social": "0.181/0.10",
                "same network": "0.61/0.287",
                "different networks": "0.039/0.033",
            },
        ),
        "6.2": CollectionTable(
            title="Social pages and ambiguity in the collection",
            source=_SOCIAL,
            quoted=(
                "33/100",
                "3487/10432",
                "34.73/8.36",
                "6.74/3.63",
                "81.82/51.00",
                "18.18/49.00",
            ),
        ),
        "6.3": scores("6.3", "Rules for social pages, on links"),
        "6.4": scores("6.4", "Rules for social pages, in ATC and Berendsen's method"),
    }


def _chapter_7(server: str) -> dict[str, Table]:
    def translating(preset: str, languages: str) -> Config | None:
        return configure(preset, languages=languages, translation_server=server) if server else None

    configs = {
        "one in one": configure("one-in-one"),
        "all in one": configure("all-in-one"),
        "HAC": configure("hac"),
        "HAC + translated pages": translating("hac", "translate-pages"),
        "ATC": configure("atc"),
        "ATC + translated pages": translating("atc", "translate-pages"),
        "ATC + translated centroids": translating("atc", "translate-centroids"),
        "ATMC, comparable only": configure("atc", languages="comparable"),
        "ATMC": configure("atmc"),
    }
    features = {"1-grams": configure("hac"), "capitalised 3-grams": configure("upnd")}

    def scores(number: str, title: str) -> Table:
        experiments = tuple(
            replace(one, threshold="best") if one.labels[0].startswith("HAC") else one
            for one in quoted_experiments(number, configs)
        )
        return ScoreTable(
            title=title, source=_MULTILINGUAL, factors=("method",), experiments=experiments
        )

    def by_name(title: str, last_method: str) -> Table:
        return NameTable(
            title=title,
            source=_MULTILINGUAL,
            methods={method: configs[method] for method in (*_METHODS_BY_NAME[:2], last_method)},
            quoted={
                name: dict(zip(_METHODS_BY_NAME, figures, strict=True))
                for name, figures in quoted_figures()["names"].items()
            },
        )

    return {
        "7.1": scores("7.1", "Original and translated features"),
        "7.2": OverlapTable(
            title="Features that translation leaves the same",
            source=_MULTILINGUAL,
            features=features,
            server=server,
            quoted={"1-grams": ("89.18", "95.98"), "capitalised 3-grams": ("91.68", "95.27")},
        ),
        "7.3": by_name("Translation on highly multilingual names", "ATC + translated centroids"),
        "7.4": LanguageSimilarityTable(
            title="Similarity within and across languages",
            source=_MULTILINGUAL,
            features=features,
            quoted={
                "1-grams": ("0.074", "0.055", "-25.67"),
                "capitalised 3-grams": ("0.029", "0.011", "-62.07"),
            },
        ),
        "7.5": scores("7.5", "ATMC's rules for languages"),
        "7.6": by_name("ATMC on highly multilingual names", "ATMC"),
    }
