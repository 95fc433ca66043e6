"""What a column's name says about it."""

import re
from functools import lru_cache
from typing import Literal

Hint = Literal["cluster", "group", "known", "identifier", "record", "by-product", "membership"]

CLUSTER_WORDS = re.compile(
    r".*clust(er(s|ing|ed)?)?|clu|[kc]means|kmedoids|h?dbscan|optics|leiden|louvain|gmm|ward"
    r"|agglomerative|hierarchical|birch|meanshift|partition|assignment|assigned|pred(icted|iction)?"
    r"|snn|clúster|klaster|кластер|クラスタ.?|聚类|簇"
)
GROUP_WORDS = re.compile(
    r"labels?|lbl|lab|groups?|grp|gruppe|groupe|grupo|gruppo|grupa|groep|segment|community|topic"
    r"|ident|idents|spectral|pam|km|hc|группа|标签"
)
KNOWN_WORDS = re.compile(
    r"class(es|e)?|klasse|clase|species|target|truth|true|known|actual|gold|gt|variety|cultivar"
    r"|category|type|celltype|annotation|diagnosis|класс|类别"
)
CERTAINLY_KNOWN = frozenset(["truth", "true", "known", "actual", "gold", "gt"])
IDENTIFIER_WORDS = re.compile(
    r"ids?|uid|uuid|idx|key|barcode|unnamed|rownames?|rowname|rownum|rowid|zip|zipcode|postcode"
    r"|(customer|user|sample|cell|patient|subject|item|store|product|point|gene|order)id"
)
# These name an identifier only if no value repeats: "sample number", but not "number of calls".
RECORD_WORDS = re.compile(
    r"index|no|nr|num|number|row|line|obs|observation|sample|case|subject|patient|participant|customer"
    r"|user|item|point|record|instance|serial|code|name|cell|sl?no"
)
# These make a measurement of any name: "cluster size", "segment length".
QUANTITY_WORDS = re.compile(
    r"size|length|width|height|count|area|mean|total|sum|rate|ratio|score|weight|time|age"
    r"|duration|price|of|per"
)
AXIS_WORDS = re.compile(r"[xyzt]|time|timestamp|year|age|date|day")
BY_PRODUCT = re.compile(
    r"silhouette|sil width|dist(ance)?s? ?(to|2|from)? ?(own |nearest )?(clu|cent(roid|er|re)\b$)"
    r"|(cluster|centroid) ?(dist|size|prob|conf)|outlier score|^(probabilit(y|ies)|uncertainty)$"
    r"|membership (prob|strength)\w*$"
)
MEMBERSHIP = re.compile(
    r"member|^(u|mu|p|prob\w*|posterior|resp|clust\w*) ?(cluster )?(\d+|[a-z]$)"
)
PROJECTION = re.compile(r"(x )?(pca?|umap|t ?sne) ?([1-3xyz]|0)")


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """'StoreID', 'store_id' and 'Store id' all give ('store', 'id')."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced))


@lru_cache(maxsize=4096)
def hint_of(name: str) -> Hint | None:
    words = words_of(name)
    letters = [word for word in words if not word.isdigit()]
    if name in ("", "#"):
        return "identifier"
    if not letters:
        return None
    if BY_PRODUCT.search(" ".join(words)):
        return "by-product"
    if CERTAINLY_KNOWN.intersection(words):
        return "known"
    counts = letters[0] in ("n", "num", "number") and len(letters) > 1
    is_quantity = counts or any(map(QUANTITY_WORDS.fullmatch, letters))
    if not is_quantity or letters[-1] in ("group", "class", "cluster"):
        if any(map(CLUSTER_WORDS.fullmatch, [*letters, "".join(letters[:2])])):
            return "cluster"
        if letters in (["k"], ["res"]) or _ends_in(GROUP_WORDS, letters):
            return "group"
        if _ends_in(KNOWN_WORDS, letters):
            return "known"
    if IDENTIFIER_WORDS.fullmatch(letters[-1]) or letters[0] in ("id", "zip", "postal"):
        return "identifier"
    if RECORD_WORDS.fullmatch(letters[-1]) or letters in (["level"], ["n"], ["i"]):
        return "record"
    return None


def _ends_in(pattern: re.Pattern[str], letters: list[str]) -> bool:
    """True for 'age group', 'group id' and 'label k3', but not for 'group income'."""
    rest = [
        word for word in letters if word not in ("id", "no", "nr", "num", "number", "name", "k")
    ]
    if rest[-1:] == ["km"] and len(rest) > 1:
        return False  # Kilometres, where alone it is k-means.
    return bool(rest) and (bool(pattern.fullmatch(rest[-1])) or rest[0] in ("label", "labels"))


def names_a_role(name: str) -> bool:
    """Whether this text is more likely a column's name than a value such as 'cluster 2'."""
    return bool(name) and hint_of(name) is not None and not any(map(str.isdigit, name))


def names_an_axis(name: str | None) -> bool:
    """Coordinates and times may well count 1, 2, 3 and still be features."""
    return any(map(AXIS_WORDS.fullmatch, words_of(name or "")))


def names_a_membership(name: str) -> bool:
    return bool(MEMBERSHIP.search(" ".join(words_of(name))))


def projection_of(name: str) -> str | None:
    """'pca', 'umap' or 'tsne' for a name such as UMAP_1."""
    match = PROJECTION.fullmatch(" ".join(words_of(name)))
    return {"pc": "pca", "t sne": "tsne"}.get(match[2], match[2]) if match else None
