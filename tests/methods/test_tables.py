import csv
import io
from collections import Counter

import pytest

import disambig
from disambig.export.latex import to_latex
from tests.support import run_cli


@pytest.mark.slow
def test_all_tables_of_the_demo_agree_with_evaluate(demo):
    done = run_cli("tables", disambig.demo(), "--format", "csv")
    assert done.returncode == 0, done.stderr
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    sizes = Counter(row["table"] for row in rows)
    assert sizes.pop("7.3") >= 66 and sizes.pop("7.6") >= 66  # the thesis's 21 names and their mean
    assert sizes == (
        {"4.1": 28, "4.2": 2, "4.3": 2, "4.4": 8, "4.5": 20, "4.6": 21, "4.7": 10}
        | {"5.1": 3, "5.2": 3, "5.3": 12, "5.5": 3, "5.6": 21, "5.7": 22, "5.8": 11}
        | {"6.1": 6, "6.2": 6, "6.3": 5, "6.4": 10, "7.1": 7, "7.2": 2, "7.4": 2, "7.5": 4}
    )
    assert all(f"quoted from Delgado (2017), table {r['table']}" in r["quoted"] for r in rows)
    last = {row["table"]: row for row in rows}
    overall, per_name = (row for row in rows if row["table"] == "4.2")
    assert float(per_name["F"]) >= float(overall["F"])
    for row, config in [
        (overall, disambig.configure("hac", threshold=overall["threshold"])),
        (last["5.5"], disambig.configure("atc", social="none", people_search=False)),
        (last["7.5"], disambig.configure("atmc")),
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


def test_a_small_p_is_never_written_as_zero():
    lines = to_latex([{"Gap": 0.0002, "p": 0.0002}, {"Gap": 0.1, "p": 0.02}]).splitlines()
    assert lines[6:8] == [r"0.000 & \textless{}0.001 \\", r"0.100 & 0.020 \\"]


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
