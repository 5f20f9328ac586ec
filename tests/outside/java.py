"""Reading a Java test as the list of calls that it makes, with their arguments worked out."""

import json
import operator
from dataclasses import dataclass
from typing import NamedTuple

import tree_sitter
import tree_sitter_java

_PARSER = tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language()))
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": operator.and_,
    "||": operator.or_,
}
_DEEPEST = 6  # helpers within helpers
_LONGEST_LOOP = 200

OTHER = "other Java"  # the name of a call that stands for a statement which is not understood


@dataclass(frozen=True)
class Code:
    """An expression with no plain value, such as `Zone.HAND` or `playerA`."""

    text: str

    @property
    def last_word(self):
        return self.text.rpartition(".")[2]


class Call(NamedTuple):
    name: str
    arguments: list


class JavaTest(NamedTuple):
    name: str
    base: str  # the class that its class extends
    annotations: str  # its own and its class's
    calls: list[Call]


def read_tests(path, known):
    """The tests of a file. `known` has values for expressions, by their text."""
    for node in _PARSER.parse(path.read_bytes()).root_node.named_children:
        if node.type == "class_declaration":
            yield from _Class(node, known).tests()


def _text(node):
    return "" if node is None else node.text.decode(errors="replace")


def _parts(node, *fields):
    return [node.child_by_field_name(field) for field in fields]


def _children(node, kind=None):
    return [it for it in node.named_children if not it.is_extra and kind in (None, it.type)]


def _annotations(node):
    return " ".join(map(_text, _children(node, "modifiers")))


def _parameters(method):
    declared = _children(method.child_by_field_name("parameters"))
    return [_text(each.child_by_field_name("name")) for each in declared]


class _Class:
    def __init__(self, node, known):
        self._node, body = node, node.child_by_field_name("body")
        self._methods = [
            (_text(method.child_by_field_name("name")), method)
            for method in _children(body, "method_declaration")
        ]
        self._helpers = {(name, len(_parameters(it))): it for name, it in self._methods}
        self._fields = dict(known)
        for field in _children(body, "field_declaration"):
            _declare(field, self._fields)

    def tests(self):
        base = _text(self._node.child_by_field_name("superclass")).removeprefix("extends ")
        before = [it for _, it in self._methods if "@Before" in _annotations(it)]
        if any("@Override" in _annotations(it) for _, it in self._methods):
            base = f"{base} with overrides"
        for name, method in self._methods:
            if "@Test" in _annotations(method):
                calls = [call for each in (*before, method) for call in self._invoke(each, [], 0)]
                marks = f"{_annotations(self._node)} {_annotations(method)}"
                yield JavaTest(name, base, marks, calls)

    def _invoke(self, method, arguments, depth):
        names = self._fields | dict(zip(_parameters(method), arguments, strict=True))
        return self._run(method.child_by_field_name("body"), names, depth)

    def _run(self, node, names, depth):
        if node.type in ("block", "expression_statement"):
            for each in _children(node):
                yield from self._run(each, names, depth)
        elif node.type == "local_variable_declaration":
            _declare(node, names)
        elif node.type == "method_invocation":
            yield from self._call(node, names, depth)
        elif node.type == "if_statement":
            condition, then, otherwise = _parts(node, "condition", "consequence", "alternative")
            if not isinstance(holds := value_of(condition, names), bool):
                yield Call(OTHER, [_text(node)])
            elif branch := then if holds else otherwise:
                yield from self._run(branch, names, depth)
        elif node.type == "for_statement":
            yield from self._loop(node, names, depth)
        elif not _assign(node, names):
            yield Call(OTHER, [_text(node)])

    def _call(self, node, names, depth):
        owner, name, given = _parts(node, "object", "name", "arguments")
        arguments = [value_of(each, names) for each in _children(given)]
        helper = self._helpers.get((_text(name), len(arguments)))
        if _text(owner) not in ("", "this"):
            yield Call(OTHER, [_text(node)])
        elif helper is not None and depth < _DEEPEST:
            yield from self._invoke(helper, arguments, depth + 1)
        else:
            yield Call(_text(name), arguments)

    def _loop(self, node, names, depth):
        start, condition, update, body = _parts(node, "init", "condition", "update", "body")
        if start and condition and update:
            yield from self._run(start, names, depth)
            for _ in range(_LONGEST_LOOP):
                if (holds := value_of(condition, names)) is False:
                    return
                if holds is not True:
                    break
                yield from self._run(body, names, depth)
                yield from self._run(update, names, depth)
        yield Call(OTHER, [_text(node)])


def _declare(node, names):
    for variable in _children(node, "variable_declarator"):
        name, value = _parts(variable, "name", "value")
        if value is not None:
            names[_text(name)] = value_of(value, names)


def _assign(node, names):
    """Carry out a statement if it only changes a variable, and say whether it did."""
    if node.type == "update_expression":
        name, sign, change = _text(_children(node)[0]), "+" if "++" in _text(node) else "-", 1
    elif node.type == "assignment_expression":
        left, symbol, right = _parts(node, "left", "operator", "right")
        name, sign, change = _text(left), _text(symbol)[:-1], value_of(right, names)
    else:
        return False
    names[name] = _combined(names.get(name), sign, change, node) if sign else change
    return name.isidentifier()


def value_of(node, names):
    """A string, a number or a truth value, or else `Code`."""
    text = _text(node)
    if text in names:
        return names[text]
    if node.type in ("true", "false", "decimal_integer_literal", "string_literal"):
        try:
            return json.loads(text.replace("\\'", "'"), strict=False)
        except ValueError:
            return Code(text)
    if node.type == "parenthesized_expression":
        return value_of(_children(node)[0], names)
    if node.type == "unary_expression" and text[0] in "-!":
        value = value_of(node.child_by_field_name("operand"), names)
        return _combined(*((0, "-") if text[0] == "-" else (False, "==")), value, node)
    if node.type == "binary_expression":
        left, symbol, right = _parts(node, "left", "operator", "right")
        return _combined(value_of(left, names), _text(symbol), value_of(right, names), node)
    if node.type == "ternary_expression":
        condition, then, otherwise = _parts(node, "condition", "consequence", "alternative")
        if isinstance(holds := value_of(condition, names), bool):
            return value_of(then if holds else otherwise, names)
    return Code(text)


def _combined(left, symbol, right, node):
    if not all(isinstance(each, int | str) for each in (left, right)) or symbol not in _OPERATORS:
        return Code(_text(node))
    if symbol == "+" and str in (type(left), type(right)):
        return f"{left}{right}"
    return _OPERATORS[symbol](left, right)
