"""The names that a JavaScript module imports, exports, declares and takes from outside."""

from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Parser

_PARSER = Parser(Language(tree_sitter_javascript.language()))
_USES = ("identifier", "shorthand_property_identifier")
_SCOPES = (
    "program",
    "statement_block",
    "arrow_function",
    "function_declaration",
    "function_expression",
    "method_definition",
    "for_statement",
    "for_in_statement",
    "catch_clause",
)
# The field of a node that holds the names which it declares.
_DECLARED_IN = {
    "variable_declarator": "name",
    "function_declaration": "name",
    "class_declaration": "name",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
}


class Module(NamedTuple):
    imports: dict[str, str]  # by name, the file that it comes from
    exports: set[str]
    declared: set[str]  # at the top level
    free: set[str]  # used, and neither imported nor declared in any scope around the use


def read_module(source):
    program = _PARSER.parse(source.encode()).root_node
    assert not program.has_error, "the script has a syntax error"
    imports, exports = {}, set()
    for node in program.named_children:
        if node.type == "import_statement":
            file = node.child_by_field_name("source").text.decode().strip("\"'")
            imports |= dict.fromkeys(_free(node), file.removeprefix("./"))
        elif node.type == "export_statement":
            exports |= _declared(node)
    declared = _declared_by(program)
    return Module(imports, exports, declared, _free(program) - imports.keys())


def _free(node):
    if node.type in _USES:
        return {node.text.decode()}
    used = set().union(*map(_free, node.named_children))
    return used - _declared_by(node) if node.type in _SCOPES else used


def _declared_by(scope):
    """A scope's own names: its parameters, its loop's variables, and its statements' names."""
    heads = map(scope.child_by_field_name, ("parameter", "parameters", "left"))
    statements = (node for node in scope.named_children if _is_declaration(node))
    return set().union(*map(_declared, [*filter(None, heads), *statements]))


def _is_declaration(node):
    return node.type.endswith("declaration") or node.type == "export_statement"


def _declared(node):
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        return {node.text.decode()}
    if node.type in _DECLARED_IN:
        return _declared(node.child_by_field_name(_DECLARED_IN[node.type]))
    return set().union(*map(_declared, node.named_children))
