"""The baseline, as people write it: BeautifulSoup, TF-IDF and single-link clustering.

python -m benchmarks.usual_recipe weps1-train.zip [PROCESSES]
"""

import json
import sys
import zipfile
from collections import defaultdict

from bs4 import BeautifulSoup
from joblib import Parallel, delayed
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances


def cluster(archive: str, members: list[str]) -> list[int]:
    with zipfile.ZipFile(archive) as pages:
        texts = [BeautifulSoup(pages.read(member), "lxml").get_text(" ") for member in members]
    distances = cosine_distances(TfidfVectorizer(stop_words="english").fit_transform(texts))
    model = AgglomerativeClustering(
        None, metric="precomputed", linkage="single", distance_threshold=0.87
    )
    labels: list[int] = model.fit_predict(distances).tolist()
    return labels


def main(archive: str, processes: str = "1") -> None:
    members = defaultdict(list)
    for member in zipfile.ZipFile(archive).namelist():
        if member.endswith(".html"):
            members[member.split("web_pages/")[1].split("/")[0]].append(member)
    labels = Parallel(int(processes))(delayed(cluster)(archive, own) for own in members.values())
    print(json.dumps(dict(zip(members, labels, strict=True))))


if __name__ == "__main__":
    main(*sys.argv[1:])
