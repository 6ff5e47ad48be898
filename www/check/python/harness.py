"""Runs a Python solution on one tree at a time, without its own test calls."""

import ast
import io
import json
import sys
import textwrap
import types

FILE = "solution.py"
DEFAULT_DEPTH = 1000
# Far more than any legal tree needs, and little enough that endless recursion ends at once.
MAX_DEPTH = 20_000
CAUSES = {
    RecursionError: "recursion",
    MemoryError: "memory",
    SystemExit: "exit",
    ModuleNotFoundError: "import",
}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def defined_name(statement):
    """The name of the function or class that a statement defines, if that is all it does."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
            return name
    return statement.name if isinstance(statement, DEFINITIONS) else None


def names_in(syntax, context):
    nodes = ast.walk(syntax)
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def read_names(statement):
    """The names that it reads and does not make itself, as it does a loop's variable or a parameter."""
    own = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    match statement:
        case ast.AugAssign(target=ast.Name(id=name), value=value):
            return {name} | read_names(value)
        case ast.Assign(value=value):
            return read_names(value)
    return names_in(statement, ast.Load) - names_in(statement, ast.Store) - own


def changed_names(statement):
    """The variables that it may leave a result in: `a = ...`, `a[b] = ...` and `a.append(...)`."""
    names = names_in(statement, ast.Store)
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
                names.add(name)
            case ast.Attribute(value=ast.Name(id=name), attr="append" | "add" | "extend"):
                names.add(name)
    return names


def calls_any(statement, names):
    """Whether it calls one of these functions, or hands one to another function to call."""
    names = names & read_names(statement)
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    used = (node for call in calls for node in (call.func, *call.args))
    return any(isinstance(node, ast.Name) and node.id in names for node in used)


def without_tests(statements):
    """The top-level statements that neither call `solution` nor use a result of it."""
    definitions = [statement for statement in statements if defined_name(statement)]
    callers = {"solution"}
    while more := {defined_name(each) for each in definitions if calls_any(each, callers)} - callers:
        callers |= more

    results = set()
    for statement in statements:
        assigned = names_in(statement, ast.Store)
        if defined_name(statement) or "solution" in assigned:
            yield statement
        elif calls_any(statement, callers) or read_names(statement) & results:
            results |= changed_names(statement)
        else:
            results -= assigned
            yield statement


def prepare(source):
    module = ast.parse(textwrap.dedent(source), FILE)
    module.body = list(without_tests(module.body))
    return compile(module, FILE, "exec")


class Output(io.BufferedIOBase):
    """Keeps the start of what is printed."""

    def __init__(self, characters):
        self.kept = b""
        # A character takes up to four bytes.
        self.limit = 4 * characters

    def writable(self):
        return True

    def write(self, data):
        if len(self.kept) <= self.limit:
            self.kept += data[: self.limit + 4]
        return len(data)

    def close(self):
        """Several streams share it, and each closes it when dropped."""

    def stream(self):
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)


def take_line(error):
    """The solution's innermost line in an error's traceback, which this takes apart.

    Python frees a chain of frames by recursion, and a long one would overflow the browser's stack.
    """
    chain = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        chain.append(link)
        link.tb_next, link = None, link.tb_next
    line = None
    while chain:
        link = chain.pop()
        if line is None and link.tb_frame.f_code.co_filename == FILE:
            line = link.tb_lineno
    return line


def fault_of(error):
    line = take_line(error)
    cause, detail = CAUSES.get(type(error), "exception"), str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        cause, detail, line = "syntax", error.msg, error.lineno
    message = f"{type(error).__name__}: {detail}".removesuffix(": ")
    return {"cause": cause, "message": message} | ({"line": line} if line else {})


class Harness:
    def __init__(self, source, print_limit, clock):
        """While `clock(True)` holds, a case past its time gets KeyboardInterrupt."""
        self.source, self.print_limit, self.clock = source, print_limit, clock
        self.code = None
        self.set_depth = sys.setrecursionlimit
        sys.setrecursionlimit = lambda depth: self.set_depth(min(depth, MAX_DEPTH))

    def run(self, request):
        tree = json.loads(request)
        output = Output(self.print_limit)
        sys.stdout, sys.stderr = output.stream(), output.stream()
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        self.set_depth(DEFAULT_DEPTH)
        try:
            outcome = self.call(tree["info"], tree["edges"])
        except KeyboardInterrupt:
            outcome = {"timedOut": True}
        except BaseException as error:
            outcome = {"fault": fault_of(error)}
        # The solution may have put its own streams here, which flush when dropped.
        sys.stdout = sys.stderr = None
        return json.dumps(outcome | {"printed": output.kept.decode(errors="replace")})

    def call(self, info, edges):
        self.code = self.code or prepare(self.source)
        # A new module is fresh state. It is not __main__, so a main block does not run.
        module = sys.modules["solution"] = types.ModuleType("solution")
        self.clock(True)
        try:
            exec(self.code, vars(module))
            if not callable(vars(module).get("solution")):
                return {"fault": {"cause": "no-solution"}}
            value = module.solution(info, edges)
            is_number = type(value) in (int, float) and abs(value) < 2**53
            return {"got": value if is_number else repr(value)}
        finally:
            self.clock(False)
            # Its functions and its variables refer to each other, which would keep a full memory full.
            vars(module).clear()
