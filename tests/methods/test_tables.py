import csv
import io

import pytest

import disambig
from disambig.export.latex import to_latex
from tests.support import run_cli


def test_all_tables_of_the_demo_agree_with_evaluate(demo):
    done = run_cli("tables", disambig.demo(), "--format", "csv")
    assert done.returncode == 0, done.stderr
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    sizes = {"4.1": 28, "4.2": 2, "4.3": 2, "4.4": 8, "5.1": 3, "5.3": 12, "5.5": 3}
    assert [row["table"] for row in rows] == [n for n, size in sizes.items() for _ in range(size)]
    overall, per_name = (row for row in rows if row["table"] == "4.2")
    assert float(per_name["F"]) >= float(overall["F"])
    for row, config in [
        (overall, disambig.configure("hac", threshold=overall["threshold"])),
        (rows[-1], disambig.configure("atc", social="none", people_search=False)),
    ]:
        (mean,) = disambig.evaluate(demo, config).means().values()
        assert float(row["F"]) == pytest.approx(mean.bcubed_f)


@pytest.mark.parametrize(
    ("kind", "row"),
    [("text", "none      1.000"), ("markdown", "| none | 1.000 |"), ("latex", "none & 1.000 &")],
)
def test_one_table_in_each_format(kind, row):
    shown = run_cli("tables", disambig.demo(), "--table", "5.1", "--format", kind).stdout
    assert row in shown
    assert shown.count("Table ") == 1


def test_an_unknown_table_and_a_collection_without_gold(tmp_path):
    unlabelled = tmp_path / "pages.csv"
    unlabelled.write_text("name,text\nAna Ruiz,a surgeon\n")
    for arguments, cause in [(["--table", "9"], 'no table "9"'), ([], "pages.csv has no gold")]:
        done = run_cli("tables", unlabelled, *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr


def test_latex_keeps_text_as_text():
    rows = [{"name_1": "[a] \\input{x} & 5%\n$#~^", "F": 0.5}, {"name_1": None, "F": float("nan")}]
    lines = to_latex(rows, "P & R").splitlines()
    assert lines[2:8] == [
        r"\begin{tabular}{lr}",
        r"\hline",
        r"name\_1 & F \\",
        r"\hline",
        r"{[}a] \textbackslash{}input\{x\} \& 5\% "
        r"\$\#\textasciitilde{}\textasciicircum{} & 0.500 \\",
        r" &  \\",
    ]
    assert r"\caption{P \& R}" in lines
