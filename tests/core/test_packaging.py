import tomllib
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
