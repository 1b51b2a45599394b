import re
from collections import Counter
from pathlib import Path

from hanabi_logs.views.board import assets, script
from tests.board.scopes import read_module

SOURCES = {
    path.name: path.read_text("utf-8") for path in Path(assets.__file__).parent.glob("js/*.js")
}
MODULES = {name: read_module(source) for name, source in SOURCES.items()}


def missing_imports(module):
    """Joined, the scripts share one scope, so the browser would never complain of these."""
    elsewhere = set().union(*(other.declared for other in MODULES.values()))
    unmet = {name for name, file in module.imports.items() if name not in MODULES[file].exports}
    return module.free & elsewhere | unmet


def test_each_script_imports_what_it_uses_from_another():
    assert {name: gap for name, m in MODULES.items() if (gap := missing_imports(m))} == {}


def test_leaving_out_any_import_is_noticed():
    for file, source in SOURCES.items():
        for name in MODULES[file].imports:
            without = re.sub(rf"(import {{[^}}]*?)\b{name}\b,?", r"\1", source, count=1)
            assert missing_imports(read_module(without)) == {name}, file


def test_an_import_from_the_wrong_script_is_noticed():
    assert missing_imports(read_module('import { el } from "./cards.js"; el();')) == {"el"}


def test_the_joined_modules_declare_each_name_once():
    declared = r"^(?:export )?(?:async )?(?:function|class|const|let) (\w+)"
    names = Counter(re.findall(declared, script(), re.MULTILINE))
    assert names["mountBoard"] == max(names.values()) == 1


def test_the_script_has_no_way_to_turn_text_into_markup_or_to_end_its_tag():
    assert not re.search(r"HTML\w*\s*[=(]|document\.write|DOMParser|</script|<!--", script())
