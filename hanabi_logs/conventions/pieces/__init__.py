"""Every convention that a profile can list: one to a file, in a folder for its family.

A new file is found by itself. No piece imports another: what several need is in a plain module,
such as the family's `shared`.
"""

from importlib import import_module
from pkgutil import walk_packages

from hanabi_logs.conventions.model.convention import Convention


def _discovered() -> dict[str, Convention]:
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
    kinds = sorted(Convention.__subclasses__(), key=lambda k: (k.tried, k.level or 0, k.name))
    return {kind.name: kind() for kind in kinds}


PIECES = _discovered()  # by name, in the order in which they are tried
