"""Adds the tracer's hooks to a solution's syntax tree: one before each line, and one around each write.

`sys.monitoring` tells of calls and returns. It has no event for a write to a container, and its LINE
events follow the bytecode, into comprehensions and back and forth over a statement of many lines.
"""

import ast
import copy
import dis

from .prepare import STOP, placed

LINE, ROUNDS, ITEMS, FIELDS, IN_PLACE = "<line>", "<rounds>", "<items>", "<fields>", "<in place>"
GLOBAL_WRITES = ("STORE_GLOBAL", "DELETE_GLOBAL")


def hook(name, *arguments):
    return ast.Call(ast.Name(name), [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments])


def after_step(expression, statement):
    return placed(ast.BoolOp(ast.Or(), [hook(LINE, statement.lineno), expression]), statement)


def does_nothing(statement):
    match statement:
        case ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None) | ast.Expr(value=ast.Constant(value=str())):
            return True
    return False


class Instrumenter(ast.NodeTransformer):
    def __init__(self, reads_may_write):
        self.reads_may_write = reads_may_write
        # The line of the last step in this function, or None outside one. A line is one step.
        self.line = None

    def visit(self, node):
        is_step = isinstance(node, ast.stmt) and self.line not in (None, node.lineno) and not does_nothing(node)
        if not is_step:
            return super().visit(node)
        self.line = node.lineno
        if isinstance(node, ast.While):
            return super().visit(node)
        return [placed(ast.Expr(hook(LINE, node.lineno)), node), super().visit(node)]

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
            node.test = after_step(node.test, node)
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
            node.type = after_step(node.type or ast.Name("BaseException"), node)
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
    # To read a missing key of a defaultdict is to add it.
    return Instrumenter(reads_may_write="defaultdict" in ast.dump(module)).visit(module).body


def globals_bound_by(code):
    return tuple({each.argval: None for each in dis.get_instructions(code) if each.opname in GLOBAL_WRITES})
