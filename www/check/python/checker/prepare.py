"""Parses a solution, and mends the ways in which this Python differs from a judge's. Every line stays."""

import __future__

import ast
import builtins
import collections.abc
import textwrap

from .newer import newer_features

FILE = "solution.py"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Our names in the solution's code cannot be written in Python, so they clash with none.
STOP = "<stop>"
# Python 3.8 has these, and this one does not.
REMOVED = {"fractions.gcd", *(f"collections.{name}" for name in collections.abc.__all__)}


class Stop(BaseException):
    """Ends the solution's code from outside. No `except` of the solution's catches it."""


class TimeUp(Stop):
    pass


setattr(builtins, STOP, Stop)


def placed(node, beside):
    return ast.fix_missing_locations(ast.copy_location(node, beside))


def names_bound_by(statement):
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return [statement.name]
    nodes = ast.walk(statement)
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def import_fault(module, name, line):
    """Imports it now, so that this takes none of the solution's time. Gives the fault if that fails."""
    try:
        exec(f"from {module} import {name}" if name else f"import {module}", {})
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) or not name:
            return {"cause": "unsupported", "message": module, "line": line}
        if f"{module}.{name}" in REMOVED:
            return {"cause": "unsupported", "message": f"{module}.{name}", "line": line}
        return {
            "cause": "import",
            "message": f"ImportError: cannot import '{name}' from '{module}'",
            "line": line,
        }


class Mender(ast.NodeTransformer):
    def __init__(self, evaluates_annotations):
        self.evaluates_annotations = evaluates_annotations
        self.lost, self.missing = {}, []
        self.is_in_function = self.is_in_try = False

    def visit_within(self, node, **state):
        before = {name: getattr(self, name) for name in state}
        vars(self).update(state)
        self.generic_visit(node)
        vars(self).update(before)

    def evaluation(self, annotations, node):
        """Before 3.14, an annotation is evaluated where it stands, and `List` without its import fails."""
        annotations = [each for each in annotations if each and self.evaluates_annotations]
        return [placed(ast.Expr(ast.Tuple(annotations, ast.Load())), node)] if annotations else []

    def visit_FunctionDef(self, node):
        self.visit_within(node, is_in_function=True, is_in_try=False)
        if node.type_params:
            return node
        parameters = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        return [*self.evaluation([*(each.annotation for each in parameters), node.returns], node), node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node):
        self.visit_within(node, is_in_function=False)
        return node

    def visit_AnnAssign(self, node):
        return node if self.is_in_function else [node, *self.evaluation([node.annotation], node)]

    def visit_Try(self, node):
        self.visit_within(node, is_in_try=self.is_in_try or bool(node.handlers))
        if node.handlers:
            node.handlers.insert(0, placed(ast.ExceptHandler(ast.Name(STOP), None, [ast.Raise()]), node))
        return node

    def visit_Import(self, node):
        """An import that fails here is left out. It becomes a fault only if its name is then used."""
        source = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else None
        if source == "__future__":
            return node
        kept = []
        for alias in node.names:
            fault = import_fault(source or alias.name, source and alias.name, node.lineno)
            if fault and not self.is_in_try:
                self.lost[alias.asname or alias.name.partition(".")[0]] = fault
                name = f"{source}.{alias.name}" if fault["cause"] == "import" else fault["message"]
                self.missing.append((node.lineno, name))
            else:
                kept.append(alias)
        node.names = kept
        return node if kept else placed(ast.Pass(), node)

    visit_ImportFrom = visit_Import


def redefinitions(module):
    lines = [each.lineno for each in module.body if isinstance(each, FUNCTIONS) and each.name == "solution"]
    return [{"kind": "redefined", "line": lines[-1], "first": lines[0]}] if len(lines) > 1 else []


class Program:
    """A solution's top-level statements, and what there is to say about them."""

    def __init__(self, source):
        source = textwrap.dedent(source)
        module = ast.parse(source, FILE)
        # Some errors, such as a `nonlocal` of nothing, are found only by compiling.
        postponed = __future__.annotations.compiler_flag
        self.flags = compile(module, FILE, "exec").co_flags & postponed
        redefined = redefinitions(module)
        mender = Mender(evaluates_annotations=not self.flags)
        newer = newer_features(module, source, evaluates_annotations=not self.flags)
        self.statements = mender.visit(module).body
        self.lost = mender.lost
        missing = [
            {"kind": "missing", "line": line, "name": name} for line, name in dict.fromkeys(mender.missing)
        ]
        self.notes = redefined + newer + missing
        # A decorated function's code starts at its first decorator.
        functions = (node for node in ast.walk(module) if isinstance(node, FUNCTIONS))
        self.headers = {
            each.decorator_list[0].lineno: each.lineno for each in functions if each.decorator_list
        }

    def compile(self, statement):
        return compile(ast.Module([statement]), FILE, "exec", self.flags)
