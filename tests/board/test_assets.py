import re
from collections import Counter

from hanabi_logs.views.board import script


def test_the_joined_modules_declare_each_name_once():
    declared = r"^(?:export )?(?:async )?(?:function|class|const|let) (\w+)"
    names = Counter(re.findall(declared, script(), re.MULTILINE))
    assert names["mountBoard"] == max(names.values()) == 1


def test_the_script_has_no_way_to_turn_text_into_markup_or_to_end_its_tag():
    assert not re.search(r"HTML\w*\s*[=(]|document\.write|DOMParser|</script|<!--", script())
