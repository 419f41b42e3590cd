"""How a stage computes its score and threshold, for those who ask."""

import streamlit as st

from disambig.config import Config
from disambig.decisions import Stage

_SIMILARITY = {
    "cosine": r"\text{similarity} = \frac{\sum_f a_f b_f}{\lVert a \rVert \, \lVert b \rVert}",
    "jaccard": r"\text{similarity} = \frac{\sum_f \min(a_f, b_f)}{\sum_f \max(a_f, b_f)}",
}
_ADAPTIVE = (
    r"\text{threshold} = \frac{1}{2n}\left(\frac{m - c}{m} + \frac{m - c}{M}\right)",
    "$m$ and $M$ count the features of the smaller and the larger side, $c$ those they share, and "
    "$n$ the words in a feature. The more of the smaller side is shared, the less is needed.",
)
_WORDS = {
    "links": "The score counts links from one page to the other and, with indirect links, the "
    "addresses to which both link. One is enough.",
    "phrases": "Each page is a list of weighted phrases. Every pair has its own threshold.",
    "clusters": "Each group in turn is compared with the others by its typical words, and takes "
    "in the most similar one that passes.",
    "similarity": "The two most similar groups merge, again and again, until no two are more "
    "similar than the one fixed threshold.",
    "exemplars": "Pages vote for typical pages, and each joins one. A page stays alone unless it "
    "is more like that page than its median similarity to all pages.",
    "social": "Each social page bids for its most similar group. The similarity is divided by "
    "1 + penalty × the social pages that the group already has.",
    "centroids": "A group is the set of features that enough of its pages have. Each page joins "
    "the group whose set it overlaps most (Jaccard).",
    "corrections": "Nothing is computed: what you settled overrides the algorithm.",
}
_WEIGHED = (
    "Each clue $w_k$ adds to or takes from the log-odds that two pages are about one person. "
    "Groups merge while the mean probability between their pages is above the line, which the "
    "caution setting moves. The merges shown are the strongest matches that connect each group."
)


def formulas(stage: Stage, config: Config) -> None:
    known = _WEIGHED if config.algorithm == "evidence" and stage.key != "corrections" else ""
    if not (words := known or _WORDS.get(stage.key)):
        return
    with st.expander("How is this computed?"):
        st.write(words)
        if known:
            st.latex(r"P(\text{same}) = \frac{1}{1 + e^{-(w_0 + \sum_k w_k)}}")
        elif stage.key not in ("links", "centroids", "corrections"):
            st.latex(_SIMILARITY[config.similarity])
            st.caption("$a_f$ and $b_f$ are the weights of feature $f$ on the two sides.")
        if config.algorithm == "atc" and stage.key in ("phrases", "clusters"):
            st.latex(_ADAPTIVE[0])
            st.caption(_ADAPTIVE[1])
