"""Learns from a Python test's source how it compares results. Nothing is executed."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from passglot.errors import UntranslatableError
from passglot.problems.problem import Comparison
from passglot.wire import Value

WRAPPER_RULES = {"set": "set", "sorted": "multiset", "tuple": "equal", "list": "equal"}


class Assertions(NamedTuple):
    comparison: Comparison
    truth_only: bool  # the tests only ask whether the result is truthy
    # The results that the tests spell out, by the `repr` of the arguments. The reference may
    # return an equal value of another type, such as 1 for True.
    stated: dict[str, Value]


def read_assertions(tests: str, entry_point: str) -> Assertions:
    reader = _Reader(ast.parse(tests), entry_point)
    return reader.read()


def literal(node: ast.expr) -> Value:
    """A literal's value, with sets frozen. Raises `ValueError` for anything else."""
    try:
        return _freeze_sets(ast.literal_eval(node))
    except TypeError as error:
        raise ValueError("not a literal") from error


def _freeze_sets(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _freeze_sets(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_freeze_sets, value))
    return frozenset(value) if isinstance(value, set) else value


class _Reader:
    def __init__(self, tree: ast.Module, entry_point: str) -> None:
        self._nodes = list(_statements_in(tree))
        self._functions = {entry_point} | {
            node.args.args[0].arg
            for node in self._nodes
            if isinstance(node, ast.FunctionDef) and node.name == "check" and node.args.args
        }
        self._variables: set[str] = set()  # that hold a result, or something made from one
        self._derived: set[str] = set()
        for node in self._nodes:
            if isinstance(node, ast.Assign) and self._involves_result(node.value):
                names = {n.id for t in node.targets for n in ast.walk(t) if isinstance(n, ast.Name)}
                whole = self._is_result(node.value) and isinstance(node.targets[0], ast.Name)
                (self._variables if whole else self._derived).update(names)
        self._settings: dict[str, Value] = {}
        self._stated: dict[str, Value] = {}
        self._compares_values = False

    def read(self) -> Assertions:
        checks = [
            node.test
            for node in self._nodes
            if isinstance(node, ast.Assert) and self._involves_result(node.test)
        ]
        if not checks:
            raise UntranslatableError("no `assert` in its tests looks at the function's result")
        for check in checks:
            if not self._understand(check):
                raise UntranslatableError(
                    f"its tests check a property, not a value: {ast.unparse(check)[:80]}"
                )
        return Assertions(Comparison(**self._settings), not self._compares_values, self._stated)

    def _understand(self, check: ast.expr) -> bool:
        match check:
            case ast.BoolOp(ast.And(), parts):
                return all(self._understand(p) for p in parts if self._involves_result(p))
            case ast.UnaryOp(ast.Not(), operand):
                return self._is_result(operand)
            case _ if self._is_result(check):
                return True
        self._compares_values = True
        match check:
            case ast.Compare(left, [ast.Eq() | ast.Is()], [right]):
                return self._equality(left, right) or self._equality(right, left)
            case ast.Compare(
                ast.Call(function, [ast.BinOp(left, ast.Sub(), right)]),
                [ast.Lt() | ast.LtE()],
                [bound],
            ) if _name(function) in ("abs", "fabs"):
                return self._closeness(left, right, {"abs_tol": bound})
            case ast.Call(function, [left, right], keywords) if _name(function) == "isclose":
                return self._closeness(left, right, {k.arg or "": k.value for k in keywords})
        return False

    def _equality(self, result: ast.expr, expected: ast.expr) -> bool:
        match result:
            case ast.Call(ast.Name(wrapper), [inner], []) if wrapper in WRAPPER_RULES:
                if self._is_result(inner):
                    if WRAPPER_RULES[wrapper] != "equal":
                        self._settings["rule"] = WRAPPER_RULES[wrapper]
                    return True
        if isinstance(result, ast.Call) and self._is_result(result):
            with suppress(ValueError):
                self._stated[repr(tuple(map(literal, result.args)))] = literal(expected)
        return self._is_result(result)

    def _closeness(self, left: ast.expr, right: ast.expr, bounds: dict[str, ast.expr]) -> bool:
        for keyword, name in (("rel_tol", "relative_tolerance"), ("abs_tol", "absolute_tolerance")):
            if keyword in bounds:
                try:
                    tolerance = float(literal(bounds[keyword]))
                except (ValueError, TypeError):
                    return False
                least = self._settings.get(name, getattr(Comparison(), name))
                self._settings[name] = max(tolerance, least)
        return self._is_result(left) or self._is_result(right)

    def _is_result(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            return isinstance(node.func, ast.Name) and node.func.id in self._functions
        return isinstance(node, ast.Name) and node.id in self._variables

    def _involves_result(self, node: ast.AST) -> bool:
        return any(
            self._is_result(part) or (isinstance(part, ast.Name) and part.id in self._derived)
            for part in ast.walk(node)
        )


def _statements_in(tree: ast.Module) -> Iterator[ast.AST]:
    """As `ast.walk`, but it enters no expression: most of a test's nodes are in its literals."""
    nodes: list[ast.AST] = [tree]
    for node in nodes:
        yield node
        nodes += (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))


def _name(function: ast.expr) -> str:
    return ast.unparse(function).rpartition(".")[2]
