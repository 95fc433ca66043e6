"""Which columns are features and labels, and how labels kept apart find their points."""

import pytest

from cluster_validity import InputError
from cluster_validity.reading.dataset import labels_come_first
from cluster_validity.reading.source import Source
from cluster_validity.settings import PAGE_LIMITS
from helpers import gaussian, read, reading_of, report

N = 24
X, Y, Z = gaussian(0, 3, N).round(3).tolist()
CODES = [at * 3 // N for at in range(N)]
WORDS = [["north", "south", "coast"][code] for code in CODES]
COUNTING = list(range(1, N + 1))
SHUFFLED = [at * 7 % N + 1 for at in range(N)]
SPARSE = [value * value + 100 for value in SHUFFLED]
SHARES = [value / (N + 1) for value in SHUFFLED]


def table(columns, header=True):
    rows = [list(columns)] * header + list(zip(*columns.values(), strict=True))
    return "\n".join(",".join(map(str, row)) for row in rows)


def each(names, values, role):
    return [(name, values, role) for name in names.split(",")]


def roles(text, **settings):
    reading = reading_of(text, **settings)
    reading.read()
    return {column.name: guess.role for column, guess in reading.points.roles.items()}


@pytest.mark.parametrize(
    ("name", "values", "role"),
    [
        *each("CustomerID,customerid,ID,id_no,Sample No.,patient,index", SPARSE, "ignored"),
        *each("#,Unnamed: 0.1,zip code", SPARSE, "ignored"),
        *each("rank,Nummer", SHUFFLED, "ignored"),
        ("store_id", CODES, "ignored"),
        ("date", [f"2026-01-{day:02}" for day in COUNTING], "ignored"),
        ("barcode", [f"{a}_{b}" for a, b in zip(SHUFFLED, CODES, strict=True)], "ignored"),
        ("sex", ["f", "m"] * 12, "ignored"),
        *each("dist2clu,distance_to_centroid,silhouette,probability", SHARES, "ignored"),
        *each("income,number of calls,segment_length,grid,acid,class size", SPARSE, "feature"),
        *each("body mass index,distance,distance_km,target,k", Z, "feature"),
        ("children", CODES, "feature"),
        ("x3", COUNTING, "feature"),
        *each("cluster_id,seurat_clusters,RNA_snn_res.0.5,K-Means,k3", CODES, "labeling"),
        *each("hdbscan,label,ClusterNumber", CODES, "labeling"),
        *each("true_label,species,cell type,y_true", WORDS, "truth"),
    ],
)
def test_a_column_beside_two_features_and_a_cluster(name, values, role):
    found = roles(table({"a": X, name: values, "b": Y, "cluster": CODES}))
    assert found == {"a": "feature", name: role, "b": "feature", "cluster": "labeling"}


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ([COUNTING, X, Y, CODES], "ignored feature feature labeling"),
        ([sorted(SPARSE), X, Y, CODES], "ignored feature feature labeling"),
        ([[value + 842_000 for value in SPARSE], WORDS, X, Y], "ignored labeling feature feature"),
        ([COUNTING, [1, 2, 3] * 8, WORDS], "ignored feature labeling"),
        ([COUNTING, [1, 2, 3] * 8, [4, 5] * 12, CODES], "ignored feature feature labeling"),
        ([COUNTING, WORDS], "feature labeling"),
        ([COUNTING, CODES], "feature labeling"),
        ([SPARSE, SPARSE[::-1], CODES], "feature feature labeling"),
        ([X, Y, [code - 1 for code in CODES]], "feature feature labeling"),
        ([X, Y, [code * 10 for code in CODES]], "feature feature labeling"),
        ([X, Y, SPARSE], "feature feature feature"),
        ([[1, 2, 3, 4], [2, 3, 8, 9], "AABB"], "feature feature labeling"),
        ([[1, 1, 8, 9], [2, 3, 9, 9], [0, 0, 1, 1]], "feature feature labeling"),
        ([[1, 2, 8, 9], [2, 1, 9, 8]], "feature feature"),
        (["ABCD", [1, 2, 8, 9], [2, 1, 9, 8]], "ignored feature feature"),
    ],
)
def test_without_a_header(columns, expected):
    assert " ".join(roles(table(dict(enumerate(columns)), header=False)).values()) == expected


def test_a_doubtful_column_is_asked_about_and_an_answer_settles_it():
    text = table({"store": sorted(SPARSE), "a": X, "b": Y, "cluster": CODES})
    (notice,) = report(text)["notices"]
    assert "“store” is set aside" in notice["message"]
    flipped, kept = (report(text, **choice["settings"]) for choice in notice["choices"])
    assert (flipped["features"], kept["features"]) == (["store", "a", "b"], ["a", "b"])
    assert kept["notices"] == []


def test_labels_at_either_end_are_asked_about():
    text = table({0: CODES, 1: X, 2: Y, 3: [0, 1] * 12}, header=False)
    with pytest.raises(InputError, match="Which column holds the labels") as asked:
        read(text)
    chosen = [read(text, **choice.settings).labelings[0].name for choice in asked.value.choices]
    assert chosen == ["Column 1", "Column 4"]


def test_plotting_coordinates_are_not_more_features():
    features = {"a": X, "b": Y, "c": Z}
    assert read(table(features | {"pca1": X, "pca2": Y, "cluster": CODES})).features == [
        "a",
        "b",
        "c",
    ]
    components = {f"PC{at}": X for at in range(1, 7)}
    assert read(table(components | {"cluster": CODES})).features == list(components)
    text = table({"UMAP_1": X, "UMAP_2": Y, "nCount": SPARSE, "cluster": CODES})
    with pytest.raises(InputError, match="Which columns are the points") as asked:
        read(text)
    assert read(text, **asked.value.choices[0].settings).features == ["UMAP_1", "UMAP_2"]


def test_memberships_are_known_by_name_and_sum():
    shares = {"u1": SHARES, "u2": [1 - share for share in SHARES]}
    assert read(table({"a": X} | shares)).memberships.names == ["u1", "u2"]
    assert read(table({"u1": SHARES, "u2": SHARES, "cluster": CODES})).features == ["u1", "u2"]


def test_a_labeling_that_cannot_be_scored_does_not_stop_the_others():
    found = report(table({"a": X, "dbscan": [-1] * N, "ward": [1] * N, "kmeans": CODES}))[
        "partitions"
    ]
    assert [partition["name"] for partition in found] == ["kmeans", "dbscan", "ward"]
    assert "noise" in found[1]["error"]
    assert "k = 1" in found[2]["error"]


def test_labels_are_text_with_one_spelling():
    text = "x,cluster\n1,1\n2,1.0\n3,01\n4,1.10\n5,1.1\n6,cafe\u0301\n7,café"
    text += "\n8,9007199254740993\n9,9007199254740992"
    names = read(text).labelings[0].labels.names
    assert names == ["1", "1.10", "1.1", "café", "9007199254740993", "9007199254740992"]


def test_another_noise_label_takes_the_place_of_the_usual():
    text = "x,cluster\n1,-1\n2,-1\n8,2\n9,2\n50,0"
    partition = report(text, noise_label="0")["partitions"][0]
    assert (partition["clusters"]["label"], partition["left_out"]["noise"]) == (["-1", "2"], [6])


POINTS = "1.5 2\n2.5 1\n8.5 9\n9.5 8"


@pytest.mark.parametrize(
    "labels",
    [
        "A, A, B, B",
        "A A B B",
        "0 0 1 1",
        "0,0,1,1",
        "['a b', 'a b', 'c', 'c']",
        "array([0, 0, 1, 1], dtype=int32)",
        "labels = [0,0,\n1,1]",
        "c(1, 1, 2, 2)",
        "[1] 1 1 2\n[4] 2\nLevels: 1 2",
        "cluster\n0\n0\n1\n1",
        "result\nnorth side\nnorth side\ncoast side\ncoast side",
        "cluster 1\ncluster 1\ncluster 2\ncluster 2",
        '"","x"\n"1",1\n"2",1\n"3",2\n"4",2',
        ",0\n0,5\n1,5\n2,7\n3,7",
        "0,0\n0,0\n1,0\n1,0".replace(",0", ".0"),
    ],
)
def test_labels_in_a_second_box(labels):
    assert [found.labels.codes.tolist() for found in read(POINTS, labels).labelings] == [
        [0, 0, 1, 1]
    ]


def test_points_and_labels_on_one_line_each():
    assert report("0 1 5 6", "A A B B")["partitions"][0]["scores"]["calinski_harabasz"] == 50


@pytest.mark.parametrize("labels", ["C\nA\nA\nB\nB", "7\n0\n0\n1\n1", "noise\n0\n0\n1\n1"])
def test_an_extra_label_is_not_taken_for_a_header(labels):
    with pytest.raises(InputError, match="4 points but 5 labels"):
        read(POINTS, labels)


KEYED = "cell,x,y\na,1.5,2\nb,2.5,1\nc,8.5,9\nd,9.5,8"


@pytest.mark.parametrize(
    ("points", "labels"),
    [
        (KEYED, "cell,cluster\nc,1\na,0\nd,1\nb,0"),
        (KEYED, "Barcode,Type\nc,T\na,B\nd,T\nb,B"),
        (KEYED, "c T\na B\nd T\nb B"),
        (KEYED.replace("cell", ""), "cluster,id\n1,c\n0,a\n1,d\n0,b"),
        ("id,x\n7,1.5\n3,2.5\n9,8.5\n4,9.5", "ID,cluster\n3,0\n4,1\n7,0\n9,1"),
        (
            ",cell,x\n0,a,1.5\n1,b,2.5\n2,c,8.5\n3,d,9.5",
            ",cell,cluster\n0,c,1\n1,a,0\n2,d,1\n3,b,0",
        ),
        ("x,y\n1.5,2\n2.5,1\n8.5,9\n9.5,8", "x,y,cluster\n8.5,9,1\n1.5,2,0\n9.5,8,1\n2.5,1,0"),
    ],
)
def test_a_shared_key_joins_rows_in_any_order(points, labels):
    dataset = read(points, labels)
    (labeling,) = dataset.labelings
    one, two, three, four = labeling.labels.codes
    assert one == two != three == four
    assert dataset.points[:, 0].tolist() == [1.5, 2.5, 8.5, 9.5]
    sources = Source("", points), Source("", labels)
    assert not labels_come_first(*sources, PAGE_LIMITS)


def test_whole_number_features_are_not_lost_as_a_key():
    points = "x,y\n1,2\n2,1\n8,9\n9,8"
    assert read(points, "x,y,cluster\n8,9,1\n1,2,0\n9,8,1\n2,1,0").features == ["x", "y"]


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ("cell,cluster\na,0\nb,0\nc,1", "1 of 4 points has no label (“d”)"),
        ("cell,cluster\na,0\nb,0\nc,1\nd,1\ne,1", "1 of 5 labels has no point (“e”)"),
        ("cell,cluster\nw,0\nx,0\ny,1\nz,1", "4 of 4 points have no label"),
        ("cell,cluster\na,0\nb,0\nc,1\nb,1", "“b” is already on line 3"),
    ],
)
def test_unmatched_keys_are_counted(labels, words):
    with pytest.raises(InputError) as raised:
        read(KEYED, labels)
    assert words in str(raised.value)
    assert raised.value.field == "labels"


def test_of_two_files_the_labels_are_told_from_the_points():
    assert labels_come_first(
        Source("", "0\n0\n1\n1"), Source("", "1 2\n2 1\n8 9\n9 8"), PAGE_LIMITS
    )
