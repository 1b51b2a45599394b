from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_path_even_for_types():
    graph = grimp.build_graph("hanabi_logs", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # The sorter raises an error that spells out the cycle, if there is one.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
