"""The thesis's formulas and pseudocode, loop by loop, sharing no code with the product.

It reads the `Sheet`s of `made_up`. A vector is a dict from feature to weight.
"""

import math
import statistics
from collections import Counter
from itertools import combinations

from tests.methods.made_up import NAME, NETWORKS, PEOPLE_SEARCH, STOP_WORDS

EPSILON = 1e-9  # "greater" means by more than a rounding error


def host(page):
    return page.url.split("/")[2]


def sentences(page):
    dropped = {STOP_WORDS[page.language], *NAME.split()}
    return [[word for word in part.split() if word not in dropped] for part in page.text.split(".")]


def network_words(page, pages, share):  # 6.7
    peers = [peer for peer in pages if host(peer) == host(page)]
    if host(page) not in NETWORKS or len(peers) < 2:
        return set()
    holders = Counter(
        word for peer in peers for word in {w.lower() for s in sentences(peer) for w in s}
    )
    return {word for word, count in holders.items() if count >= share * len(peers)}


def bags(pages, config, size, capitalised, skip):  # 3.1, 4.3
    found = []
    for page in pages:
        removing = config.social == "vocabulary"
        removed = network_words(page, pages, config.network_share) if removing else set()
        bag = Counter()
        for sentence in sentences(page):
            words = [word.lower() for word in sentence if word[0].isupper() or not capitalised]
            for places in combinations(range(len(words)), size):
                gram = tuple(words[place] for place in places)
                if places[-1] - places[0] + 1 - size <= skip and not removed & set(gram):
                    bag[gram] += 1
        found.append(bag)
    return [
        {f: n for f, n in bag.items() if sum(f in other for other in found) > 1} for bag in found
    ]


def weigh(bags, weighting):  # 3.3 to 3.10
    def weight(feature, bag):
        counts = [other.get(feature, 0) for other in bags]
        if weighting == "binary":
            return 1
        if weighting == "zscore":
            deviation = statistics.pstdev(counts)
            return (bag[feature] - statistics.mean(counts)) / deviation if deviation else 0
        idf = math.log(len(bags) / sum(count > 0 for count in counts))
        return bag[feature] / sum(bag.values()) * (idf if weighting == "tfidf" else 1)

    vectors = [{feature: weight(feature, bag) for feature in bag} for bag in bags]
    if weighting == "zscore":
        least = min((w for vector in vectors for w in vector.values()), default=0)
        vectors = [{f: w - least + 1 for f, w in vector.items()} for vector in vectors]
    return vectors


def similarity(x, y, measure):  # 3.11, 3.12
    both = [(x.get(feature, 0), y.get(feature, 0)) for feature in x.keys() | y.keys()]
    if measure == "cosine":
        top, bottom = sum(a * b for a, b in both), math.hypot(*x.values()) * math.hypot(*y.values())
    else:
        top, bottom = sum(map(min, both)), sum(map(max, both))
    return top / bottom if bottom else 0


def threshold(x, y, n):  # 4.7 to 4.9
    shared, fewer, more = len(x.keys() & y.keys()), min(len(x), len(y)), max(len(x), len(y))
    by_fewer = (fewer - shared) / fewer if shared else 1
    by_more = (fewer - shared) / more if shared else 1
    return (by_fewer + by_more) / (2 * n)


class Space:
    """Pages as vectors, and how two of them or two centroids compare."""

    def __init__(self, pages, config, weighting, size, capitalised, skip):
        self.pages, self.config, self.size = pages, config, size
        self.vectors = weigh(bags(pages, config, size, capitalised, skip), weighting)
        self.languages = {}  # 7.8
        for page, vector in zip(pages, self.vectors, strict=True):
            for feature in vector:
                self.languages.setdefault(feature, set()).add(page.language)

    def compare(self, x, y, x_pages, y_pages):
        """Similarity and threshold."""
        whole = similarity(x, y, self.config.similarity), threshold(x, y, self.size)
        if self.config.languages == "none":
            return whole
        u, v = self.comparable(x, y_pages), self.comparable(y, x_pages)
        part = similarity(u, v, self.config.similarity), threshold(u, v, self.size)
        if self.config.languages == "comparable":
            return part
        alpha = (len(u) + len(v)) / (len(x) + len(y)) if x or y else 0  # 7.14 to 7.16
        return tuple(alpha * a + (1 - alpha) * b for a, b in zip(whole, part, strict=True))

    def comparable(self, vector, other_pages):  # 7.9 to 7.13
        spoken = {self.pages[page].language for page in other_pages}
        return {feature: w for feature, w in vector.items() if self.languages[feature] & spoken}

    def compare_pages(self, i, j):
        return self.compare(self.vectors[i], self.vectors[j], [i], [j])

    def centroids(self, clusters, kind):  # 5.3 to 5.8
        holders = [
            Counter(f for page in cluster for f in self.vectors[page]) for cluster in clusters
        ]
        result = []
        for cluster, own in zip(clusters, holders, strict=True):
            mean = {f: sum(self.vectors[p].get(f, 0) for p in cluster) / len(cluster) for f in own}
            worth = mean
            if kind == "dficf":
                icf = {f: math.log(len(clusters) / sum(f in h for h in holders)) for f in own}
                worth = {f: own[f] * icf[f] for f in own}
            if kind != "plain" and mean:
                median = statistics.median(worth.values())
                mean = {f: w for f, w in mean.items() if worth[f] >= median - EPSILON}
            result.append(mean)
        return result


def page_space(pages, config):
    return Space(pages, config, config.weighting, config.ngram, config.capitalised, config.skip)


def may_compare(a, b, rule):  # 6.2, 6.6
    if rule == "one-in-one":
        return host(a) not in NETWORKS and host(b) not in NETWORKS
    return not (rule == "same-network" and host(a) == host(b) and host(a) in NETWORKS)


def linked(a, b, config):  # 5.1, 5.2, 6.8
    rule = "same-network" if config.social == "vocabulary" else config.social
    if not may_compare(a, b, rule if config.social_links == "as-social" else config.social_links):
        return False
    for one, other in ((a, b), (b, a)):
        listing = host(one) in PEOPLE_SEARCH and host(other) in PEOPLE_SEARCH + NETWORKS
        if config.people_search and listing:
            return False
    direct = a.url in b.links or b.url in a.links
    return direct or (config.links == "indirect" and bool(set(a.links) & set(b.links)))


def join_pairs(clusters, count, passes):  # algorithms 4.2 and 5.3
    for i in range(count):
        for j in range(i + 1, count):
            first, second = (next(c for c in clusters if page in c) for page in (i, j))
            if first is not second and passes(i, j):
                first |= second
                clusters.remove(second)
    clusters.sort(key=min)


def merge_clusters(clusters, pages, config):  # algorithms 5.4 and 5.5
    space = Space(pages, config, config.centroid_weighting, 1, False, 0)
    centroids = space.centroids(clusters, config.centroid)
    for cluster in list(clusters):
        if cluster not in clusters:
            continue
        own, best, highest = centroids[clusters.index(cluster)], None, -math.inf
        for other, centroid in zip(clusters, centroids, strict=True):
            pairs = [(pages[a], pages[b]) for a in cluster for b in other]
            if other is not cluster and all(may_compare(a, b, config.social) for a, b in pairs):
                likeness, limit = space.compare(own, centroid, cluster, other)
                if likeness > limit + EPSILON and likeness > highest + EPSILON:
                    best, highest = other, likeness
        if best is not None:
            cluster |= best
            clusters.remove(best)
            centroids = space.centroids(clusters, config.centroid)


def atc(pages, config):
    """The clusters after each phase that runs."""
    clusters, after = [{page} for page in range(len(pages))], []
    if config.links != "none":
        join_pairs(clusters, len(pages), lambda i, j: linked(pages[i], pages[j], config))
        after.append(tidy(clusters))
    if config.phases >= 2:
        space = page_space(pages, config)

        def passes(i, j):
            likeness, limit = space.compare_pages(i, j)
            return may_compare(pages[i], pages[j], config.social) and likeness > limit + EPSILON

        join_pairs(clusters, len(pages), passes)
        after.append(tidy(clusters))
    if config.phases == 3:
        merge_clusters(clusters, pages, config)
        after.append(tidy(clusters))
    return after


def hac(pages, config, rule):
    space = page_space(pages, config)
    combine = {"single": max, "average": statistics.mean, "complete": min}[config.linkage]
    likeness = {
        (i, j): space.compare_pages(i, j)[0] if may_compare(a, b, rule) else 0
        for i, a in enumerate(pages)
        for j, b in enumerate(pages)
    }
    clusters = [{page} for page in range(len(pages))]
    while len(clusters) > 1:
        scored = (
            (combine([likeness[i, j] for i in a for j in b]), a, b)
            for a, b in combinations(clusters, 2)
        )
        best, first, second = max(scored, key=lambda entry: entry[0])
        if best <= config.threshold + EPSILON:
            break
        first |= second
        clusters.remove(second)
    return tidy(clusters)


def berendsen(pages, config):  # algorithm 6.6
    space = page_space(pages, config)
    waiting = [i for i, page in enumerate(pages) if host(page) in NETWORKS]
    social = set(waiting)
    clusters = [set(c) for c in hac(pages, config, "one-in-one") if c[0] not in social]

    def likeness(page, cluster):
        closest = max(space.compare_pages(page, member)[0] for member in cluster)
        return closest / (1 + config.penalty * len(cluster & social))

    while config.merge == "iterative" and clusters:
        bids = {}
        for page in waiting:
            wanted = max(range(len(clusters)), key=lambda c, p=page: likeness(p, clusters[c]))
            if (bid := likeness(page, clusters[wanted])) > config.merge_threshold + EPSILON:
                bids.setdefault(wanted, []).append((bid, page))
        if not bids:
            break
        for wanted, candidates in bids.items():
            page = max(candidates, key=lambda candidate: candidate[0])[1]
            clusters[wanted].add(page)
            waiting.remove(page)
    return tidy(clusters + [{page} for page in waiting])


def tidy(clusters):
    return sorted(tuple(sorted(cluster)) for cluster in clusters)
