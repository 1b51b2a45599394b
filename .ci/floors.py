"""Prints the lowest allowed version of each dependency that is installed in another version."""

import tomllib
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version


def floors() -> dict[str, Version]:
    """By name, for this platform."""
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())
    needs = map(Requirement, project["project"]["dependencies"])
    return {
        need.name: min(Version(bound.version.removesuffix(".*")) for bound in need.specifier)
        for need in needs
        if need.marker is None or need.marker.evaluate()
    }


if __name__ == "__main__":
    for name, lowest in floors().items():
        if Version(version(name)) != lowest:
            print(f"{name}=={lowest}")
