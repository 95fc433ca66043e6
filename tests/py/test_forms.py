"""One small table in the many forms that people save or type it."""

import gzip
import io
import zipfile

import pytest

from cluster_validity import InputError
from helpers import FIXTURES, read, reading_of, report

POINTS = [[1.5, 2.25], [2.5, -1.75], [1.25, 3.5], [8.5, 9.25], [9.75, 8.5], [8.25, 7.75]]
GROUPS = [0, 0, 0, 1, 1, 1]


def rows(pattern, end="\n", names=("A", "B")):
    def comma(value):
        return str(value).replace(".", ",")

    return end.join(
        pattern.format(x=x, y=y, X=comma(x), Y=comma(y), g=g, G=names[g], i=i, n=i + 1)
        for i, ((x, y), g) in enumerate(zip(POINTS, GROUPS, strict=True))
    )


CSV = rows("{x},{y},{G}")
HEADED = "x,y,cluster\n" + CSV
FORMS = {
    "pipes": "x|y|cluster\n" + rows("{x}|{y}|{G}"),
    "commas then a space": rows("{x},{y} {G}"),
    "commas then a tab": rows("{x},{y}\t{g}"),
    "commas then a semicolon": rows("{x}, {y}; {G}"),
    "decimal commas and spaces": rows("{X} {Y} {g}"),
    "decimal commas in quotes": "x,y,cluster\n" + rows('"{X}","{Y}",{G}'),
    "decimal commas, no header": rows("{X};{Y};{g}"),
    "labels that end in numbers": rows("{x},{y},cluster {g}"),
    "labels that start with numbers": rows("{x},{y},{g} north"),
    "labels with spaces between tabs": rows("{x}\t{y}\tcluster {g}"),
    "labels that are role words": rows("{x},{y},{G}", names=("type", "other")),
    "labels with apostrophes": rows("{x},{y},{G}", names=("'tis", "O'Neil")),
    "labels with hashes": "x,y,group\n" + rows("{x},{y},Group # {g}"),
    "labels first, with hashes": "cluster,x,y\n" + rows("#{g},{x},{y}"),
    "colours as labels": rows("{G},{x},{y}", names=("#ff0000", "blue")),
    "semicolons inside a text": "note,x,y,cluster\n" + rows("a{i};b,{x},{y},{G}"),
    "line break in a cell": "note,x,y,cluster\n" + rows('"a{i}\nb",{x},{y},{G}'),
    "inch marks": "note,x,y,cluster\n" + rows('{n}" disk,{x},{y},{G}'),
    "quotes after spaces": rows('{x}, {y}, "{G}, b"'),
    "R write.csv2": '"";"x";"y";"cluster"\n' + rows('"{n}";{X};{Y};{g}'),
    "R write.table with tabs": "x\ty\tcluster\n" + rows("cell{n}\t{x}\t{y}\t{g}"),
    "R write.table with commas": '"x","y","cluster"\n' + rows('"{n}",{x},{y},{g}'),
    "R printed matrix": "     [,1] [,2] [,3]\n" + rows("[{n},] {x} {y} {g}"),
    "pandas without names": "0,1,2\n" + rows("{x},{y},{g}"),
    "pandas without names, with index": ",0,1,2\n" + rows("{i},{x},{y},{g}"),
    "pandas with one name": "0,1,cluster\n" + rows("{x},{y},{g}"),
    "pandas printed": "   x  y  cluster\n"
    + rows("{i}  {x}  {y}  {g}")
    + "\n\n[6 rows x 3 columns]",
    "pandas printed, long names": "   x (cm)  y (cm)  cluster\n" + rows("{i}  {x}  {y}  {g}"),
    "pandas Markdown": "|  | x | y | cluster |\n|--:|--:|--:|:--|\n"
    + rows("| {i} | {x} | {y} | {G} |"),
    "years as names": "2019,2020,cluster\n" + CSV,
    "savetxt with commas": "# x,y,label\n" + rows("{x:.18e},{y:.18e},{g:.18e}"),
    "database printout": " x | y | cluster\n---+---+---\n"
    + rows(" {x} | {y} | {g}")
    + "\n(6 rows)",
    "code fence": f"```csv\n{HEADED}\n```",
    "title with a comma": "Stores, by region\n\n" + HEADED,
    "title and no header": "Store segments\n" + CSV,
    "title above spaces": "My data from the lab today\nx y cluster\n" + rows("{x} {y} {g}"),
    "export details": "Exported,2026-01-02,\nRows,6,\n,,\n" + HEADED,
    "units": "x,y,cluster\ncm,kg,\n" + CSV,
    "units in brackets": "x,y,cluster\n[cm],[kg],[-]\n" + CSV,
    "group titles": "Size,,Result\n" + HEADED,
    "totals": HEADED + "\nTotal,29.5,",
    "totals in the labels": HEADED + "\n31.75,29.5,Total",
    "source note": HEADED + "\n\nSource: our survey",
    "a remark on a row": HEADED + " # the last one",
    "trailing separator on rows only": "x,y,cluster\n" + rows("{x},{y},{G},"),
    "trailing separator on the header only": "x,y,cluster,\n" + CSV,
    "leading empty column": ",x,y,cluster\n" + rows(",{x},{y},{G}"),
    "no-break spaces": rows("{x}\xa0{y}\xa0{G}"),
    "currency": "x,y,cluster\n" + rows("${x},{y} €,{G}"),
    "typed with a header": "x y label\n" + rows("({x}, {y}) {G}"),
    "typed under a title": "Exercise 4\n\nx y label\n" + rows("({x}, {y}) {G}"),
    "typed under a short header": "point label\n" + rows("({x}, {y}) {G}"),
    "typed in full width": rows("（{x}，{y}） {G}"),
    "a column of embeddings": "text,embedding,cluster\n" + rows('note {n},"[{x}, {y}]",{g}'),
    "a column of arrays": "embedding\tcluster\n" + rows("[ {x} {y} ]\t{G}"),
    "a column of pairs": rows('"({x}, {y})",{G}'),
    "typed, label first": rows("{G}: ({x}, {y})"),
    "typed with point names": rows("P{n} ({x}, {y}) {G}"),
    "typed with arrows": rows("({x}, {y}) -> cluster {g}"),
    "typed on one line": rows("({x}, {y}) {G}", ", "),
    "typed with decimal commas": rows("({X}; {Y}) {G}"),
    "typed as triples": rows("({x}, {y}, {G})"),
    "typed by cluster": "A: (1.5, 2.25), (2.5, -1.75), (1.25, 3.5)\n"
    "B: (8.5, 9.25), (9.75, 8.5), (8.25, 7.75)",
    "typed as sets": "C1 = {(1.5,2.25), (2.5,-1.75), (1.25,3.5)}\n"
    "C2 = {(8.5,9.25), (9.75,8.5), (8.25,7.75)}",
    "list of tuples": "data = [" + rows("({x}, {y}, '{G}')", ", ") + "]",
    "list with a header": '[["x", "y", "cluster"],\n' + rows('[{x}, {y}, "{G}"]', ",\n") + "]",
    "list over lines": "X = np.array([\n" + rows("  [{x}, {y}, {g}],  # row {n}") + "\n])",
    "list of NumPy scalars": "["
    + rows("[np.float64({x}), np.float64({y}), np.int64({g})]", ", ")
    + "]",
    "array with a dtype": "array([" + rows("[{x}, {y}, {g}.]", ",\n") + "], dtype=float32)",
    "array that wraps": "[" + rows("[{x} {y}\n  {g}.]", "\n ") + "]",
    "MATLAB": "[" + rows("{x} {y} {g}", "; ") + "]",
    "ARFF with quotes": "@RELATION r\n@ATTRIBUTE 'a b' REAL\n@ATTRIBUTE y REAL\n"
    "@ATTRIBUTE class {'A, a','B, a'}\n@DATA\n" + rows("{x},{y},'{G}, a'"),
    "UTF-32": HEADED.encode("utf-32"),
    "UTF-16 without a mark": HEADED.encode("utf-16-be"),
    "two gzip members": gzip.compress(HEADED[:30].encode()) + gzip.compress(HEADED[30:].encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(form):
    dataset = read(FORMS[form])
    assert dataset.points.tolist() == POINTS
    assert [labeling.labels.codes.tolist() for labeling in dataset.labelings] == [GROUPS]


@pytest.mark.parametrize("form", ["units", "units in brackets", "group titles", "export details"])
def test_the_row_of_names_is_the_header(form):
    assert read(FORMS[form]).features == ["x", "y"]


@pytest.mark.parametrize(
    ("encoding", "header", "names"),
    [
        ("cp1252", "Größe;Länge;Gruppe", ["Süd", "Küste"]),
        ("cp1250", "długość;szerokość;grupa", ["północ", "południe"]),
        ("cp1251", "длина;ширина;кластер", ["север", "запад"]),
        ("cp932", "長さ;幅;クラスタ", ["北部", "南部"]),
        ("gbk", "长度;宽度;类别", ["北方", "南方"]),
    ],
)
def test_names_survive_their_encoding(encoding, header, names):
    text = header + "\r\n" + rows("{X};{Y};{G}", "\r\n", names)
    assert read(text.encode(encoding)).labelings[0].labels.names == names


@pytest.mark.parametrize(
    ("cells", "separator", "values"),
    [
        (["1.234,5", "2.000", "12,25"], ";", [1234.5, 2000, 12.25]),
        (["1 234,5", "2\u202f000", "1,5"], ";", [1234.5, 2000, 1.5]),
        (["1'234.5", "2’000", "1.5"], ";", [1234.5, 2000, 1.5]),
        (["1,234", "950", "2,500"], "\t", [1234, 950, 2500]),
        (["1,234", "0,950", "2,500"], "\t", [1.234, 0.95, 2.5]),
        (["1,234", "1,950", "2,500"], ";", [1.234, 1.95, 2.5]),
        (["1.234", "1.950", "2.500"], ";", [1.234, 1.95, 2.5]),
        (["1.234.567", "1.950", "2"], ";", [1234567, 1950, 2]),
        (["12,34,567", "1,000", "2"], "\t", [1234567, 1000, 2]),
        (["12%", "50 %", "-2.5%"], "\t", [0.12, 0.5, -0.025]),
        (["$1,200.50", "-$3", "($4.00)"], "\t", [1200.5, -3, -4]),
        (["1,5E-3", "２", "+3"], ";", [0.0015, 2, 3]),
    ],
)
def test_number_styles(cells, separator, values):
    text = "\n".join(
        separator.join(row) for row in zip(["x", *cells], ["cluster", *"AAB"], strict=True)
    )
    assert read(text).points[:, 0].tolist() == values


def test_a_column_that_fits_both_marks_follows_the_others():
    text = "x;y;cluster\n1.234;0,5;A\n2.500;1,25;A\n9.000;3,5;B"
    assert read(text).points[:, 0].tolist() == [1234, 2500, 9000]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("x\tcluster\n1,234\tA\n1,950\tA\n2,500\tB", [[1.234], [1234]]),
        ("1,2 A\n2,1 A\n8,9 B\n9,8 B", [[1, 2], [1.2]]),
    ],
)
def test_two_equal_readings_are_asked_about(text, answers):
    with pytest.raises(InputError, match="Both fit") as asked:
        read(text)
    assert [
        read(text, **choice.settings).points[0].tolist() for choice in asked.value.choices
    ] == answers


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1..5,2.25,A\n" + CSV, 1, "“1..5” is not a number"),
        ("l.5,2.25,0\n" + rows("{x},{y},{g}"), 1, "“l.5” is not a number"),
        ("1.5x,0\n" + rows("{x},{g}"), 1, "“1.5x” is not a number"),
        ("x,y,cluster\nabc,def,A\n" + CSV, 2, "“abc” is not a number"),
        ("x,y,cluster\n1,A\n" + CSV, 2, "2 cells"),
        (HEADED + "\n1.5", 8, "1 cell"),
        (HEADED + "\n1_0,2,B", 8, "“1_0”"),
        (HEADED + "\n#DIV/0!,2,B", 8, "“#DIV/0!”"),
        (HEADED + "\n1e999,2,B", 8, "finite"),
        (HEADED + '\n"2,5",2,B', 8, "decimal mark"),
        (HEADED + "\n" + HEADED, 8, "“x” is not a number"),
        ("# note\n\nTitle\n\n" + HEADED + "\n\n3,oops,B", 13, "column “y”"),
        ((HEADED + "\n3,oops,B").replace("\n", "\r\r\n"), 8, "“oops”"),
        ('note,x,cluster\n"a\nb",1,A\nc,2,A\nd,?!,B\ne,5,B', 5, "“?!”"),
        ('note,x,cluster\n"a,1,A\nc,2,A\nd,3,B', 2, "never closed"),
        ("x,y,cluster\n" + rows("{X},{Y},{G}"), 1, "decimal commas"),
        ("[[1, 2, 0],\n [3, 4, 0],\n [5, 6, 1]", 1, "never closed"),
        (
            "  x  y  cluster\n0 1.5 2.5 0\n1 2.5 1.5 0\n.. ... ... ...\n9 8.5 9.5 1",
            4,
            "not printed",
        ),
        ("[[1.5 2.5 ... 0]\n [2.5 1.5 ... 0]\n [8.5 9.5 ... 1]]", 1, "not printed"),
    ],
)
def test_a_fault_is_named_by_the_users_own_line(text, line, words):
    with pytest.raises(InputError) as raised:
        read(text)
    assert raised.value.line == line
    assert words in str(raised.value)


@pytest.mark.parametrize("gap", ["", "NA", "NaN", "null", "?", "#N/A", "n/a"])
@pytest.mark.parametrize("header", ["x,y,cluster\n", ""])
def test_a_gap_in_the_first_row_leaves_that_row_out(gap, header):
    partition = report(f"{header}{gap},{gap},A\n{CSV}")["partitions"][0]
    assert (partition["n"], partition["left_out"]["missing"]) == (6, [2 if header else 1])


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_workbooks_open_at_the_first_sheet_of_numbers(kind):
    data = (FIXTURES / f"sheets.{kind}").read_bytes()
    reading = reading_of(data)
    assert reading.read().lines.tolist() == list(range(4, 14))
    assert reading.points.opened.sheets == ["Notes", "Stores", "Small"]
    assert report(data, sheet="Small")["partitions"][0]["scores"]["calinski_harabasz"] == 50
    with pytest.raises(InputError, match="no sheet “Other”"):
        read(data, sheet="Other")


def zipped(name, data):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, data)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "x,cluster\n" + "1,A\n" * 10_001, "10,001 rows, over the limit of 10,000 rows"),
        (lambda: "1,A\n" * 200_000, "limit of 10,000 rows"),
        (lambda: "[" + "[1, 0], " * 30_000 + "]", "limit of 10,000 rows"),
        (lambda: ("1," * 400 + "A\n") * 5000, "limit of 2,000,000 values"),
        (lambda: "1," * 2_100_000, "limit of 2,000,000 values"),
        (lambda: b"1" * 50_000_001, "limit of 50 MB"),
        (
            lambda: gzip.compress(b"1" * 51_000_000, 1),
            "Unpacked, this file is over the limit of 50 MB",
        ),
        (
            lambda: zipped("xl/a.xml", b"1" * 51_000_000),
            "Unpacked, this workbook is over the limit",
        ),
    ],
)
def test_limits_are_named_with_the_way_round_them(make, words):
    with pytest.raises(InputError, match=f"{words}.*Python package"):
        read(make())


def test_a_wide_table_keeps_its_header_and_names_a_typo_in_its_middle():
    header = ",".join(f"f{at}" for at in range(99)) + ",cluster\n"
    body = "".join(f"{at}.5," * 99 + f"{at // 2}\n" for at in range(4))
    assert read(header + body).points.shape == (4, 99)
    with pytest.raises(InputError, match="line 2, column “f50”"):
        read(header + "0.5," * 50 + "o.5," + "0.5," * 48 + "0\n" + body)


def test_the_largest_table_is_taken():
    assert len(read("title\n\nx,cluster\n" + "1,A\n2,B\n" * 5000).points) == 10_000


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (gzip.compress(HEADED.encode())[:-12], "damaged"),
        (zipped("points.csv", HEADED), "zip archive"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        ('[{"x": 1, "cluster": "A"}]', "JSON"),
        ("x,y,cluster", "only a header"),
        ("@attribute x real\n@attribute c {a}\n@data\n{0 1, 1 a}", "sparse"),
    ],
)
def test_what_cannot_be_read_is_named(data, words):
    with pytest.raises(InputError, match=words):
        read(data)
