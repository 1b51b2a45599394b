from graphlib import TopologicalSorter

import grimp

from hanabi_logs.conventions.pieces import PIECES


def test_no_module_imports_itself_by_any_path_even_for_types():
    graph = grimp.build_graph("hanabi_logs", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # The sorter raises an error that spells out the cycle, if there is one.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_each_convention_has_its_own_file_which_nothing_imports():
    graph = grimp.build_graph("hanabi_logs", exclude_type_checking_imports=False, cache_dir=None)
    modules = {type(piece).__module__ for piece in PIECES.values()}
    assert len(modules) == len(PIECES)
    for module in modules:
        assert not graph.find_modules_that_directly_import(module), module
