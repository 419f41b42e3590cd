import ast
import re
import tomllib
from collections import Counter
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def test_requirements_pin_what_the_project_declares():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for declared in map(Requirement, project["dependencies"]):
        own = [pin for pin in pins if pin.name == canonicalize_name(declared.name)]
        assert own, f"run `make requirements`: {declared.name} is missing"
        for pin in own:
            (exact,) = pin.specifier
            assert exact.operator == "=="
            assert exact.version in declared.specifier


def test_no_two_public_classes_share_a_name():
    names = Counter(
        node.name
        for file in (ROOT / "disambig").rglob("*.py")
        for node in ast.parse(file.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, times in names.items() if times > 1] == []


def test_the_architecture_lists_the_enforced_layers_in_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    enforced = [set(re.findall(r"\w+", layer)) for layer in contracts["contracts"][0]["layers"]]
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?) \|", page.split("## Layers")[1].split("\n## ")[0], re.M)
    assert [set(re.findall(r"\w+", row)) for row in rows] == enforced[::-1]
