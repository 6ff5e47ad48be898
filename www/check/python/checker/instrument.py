"""Adds the tracer's hooks to a solution's syntax tree: one before each line, and one around each write.

`sys.monitoring` tells of calls and returns. It has no event for a write to a container, and its LINE
events follow the bytecode, into comprehensions and back and forth over a statement of many lines.
"""

import ast
import copy
import dis

from .prepare import STOP, placed

LINE, ROUNDS, ITEMS, FIELDS, IN_PLACE = "<line>", "<rounds>", "<items>", "<fields>", "<in place>"
# These bind no name but those written in them.
PLAIN = (
    ast.Expr,
    ast.If,
    ast.While,
    ast.Return,
    ast.Assign,
    ast.AugAssign,
    ast.Continue,
    ast.Break,
    ast.Pass,
)
GLOBAL_WRITES = ("STORE_GLOBAL", "DELETE_GLOBAL")


def hook(name, *arguments):
    return ast.Call(
        ast.Name(name), [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    )


def binding_lines(module):
    """The lines whose step may bind a name before the next step."""
    lines = set()
    for statement in filter(is_clause, ast.walk(module)):
        parts = (child for child in ast.iter_child_nodes(statement) if not is_clause(child))
        names = (node for part in parts for node in ast.walk(part) if isinstance(node, ast.Name))
        if not isinstance(statement, PLAIN) or any(not isinstance(name.ctx, ast.Load) for name in names):
            lines.add(statement.lineno)
        # The name of `except ... as` is unbound, and that of a `case` is bound, between two lines.
        if isinstance(statement, (ast.ExceptHandler, ast.Match)):
            lines.update(range(statement.lineno, statement.end_lineno + 1))
    return lines


def is_clause(node):
    return isinstance(node, (ast.stmt, ast.ExceptHandler))


def does_nothing(statement):
    match statement:
        case (
            ast.Global()
            | ast.Nonlocal()
            | ast.AnnAssign(value=None)
            | ast.Expr(value=ast.Constant(value=str()))
        ):
            return True
    return False


class Instrumenter(ast.NodeTransformer):
    def __init__(self, module):
        # To read a missing key of a defaultdict is to add it.
        self.reads_may_write = "defaultdict" in ast.dump(module)
        self.binding_lines = binding_lines(module)
        # The line of the last step in this function, or None outside one. A line is one step.
        self.line = None

    def visit(self, node):
        is_step = (
            isinstance(node, ast.stmt) and self.line not in (None, node.lineno) and not does_nothing(node)
        )
        if not is_step:
            return super().visit(node)
        self.line = node.lineno
        if isinstance(node, ast.While):
            return super().visit(node)
        return [placed(ast.Expr(self.step(node)), node), super().visit(node)]

    def step(self, node):
        return hook(LINE, node.lineno, node.lineno in self.binding_lines)

    def after_step(self, expression, node):
        return placed(ast.BoolOp(ast.Or(), [self.step(node), expression]), node)

    def visit_scope(self, node, line):
        outer, self.line = self.line, line
        self.generic_visit(node)
        self.line = outer
        return node

    def visit_FunctionDef(self, node):
        return self.visit_scope(node, 0)

    def visit_ClassDef(self, node):
        return self.visit_scope(node, None)

    visit_AsyncFunctionDef = visit_ClassDef

    def visit_While(self, node):
        self.generic_visit(node)
        if self.line is not None:
            node.test = self.after_step(node.test, node)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        if self.line is not None:
            node.iter = placed(hook(ROUNDS, node.iter, node.lineno), node.iter)
        return node

    def visit_ExceptHandler(self, node):
        if isinstance(node.type, ast.Name) and node.type.id == STOP:
            return node
        if self.line is not None:
            self.line = node.lineno
            node.type = self.after_step(node.type or ast.Name("BaseException"), node)
        return self.generic_visit(node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if self.reads_may_write or not isinstance(node.ctx, ast.Load):
            node.value = placed(hook(ITEMS, node.value), node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = placed(hook(FIELDS, node.value), node.value)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        match node:
            case ast.AugAssign(op=ast.Add() | ast.Sub(), value=ast.Constant(value=int())):
                pass
            case ast.AugAssign(target=ast.Name(id=name)):
                node.value = placed(hook(IN_PLACE, ast.Name(name), node.value), node.value)
        return node


def instrument(statements):
    """Copies of the statements, one for one."""
    module = ast.Module(copy.deepcopy(statements))
    return Instrumenter(module).visit(module).body


def globals_bound_by(code):
    return tuple({each.argval: None for each in dis.get_instructions(code) if each.opname in GLOBAL_WRITES})
