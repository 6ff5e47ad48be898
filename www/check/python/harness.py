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
# What a file uses to run itself: to get input, to run or time its tests, and to end.
DRIVERS = {
    *("input", "open", "sys.stdin", "sys.argv", "os.read", "fileinput", "argparse", "__file__"),
    *("unittest", "unittest.main", "doctest", "doctest.testmod", "pytest", "pytest.main"),
    *("timeit.timeit", "timeit.repeat", "timeit.Timer", "cProfile", "tracemalloc", "time.sleep"),
    *("threading.stack_size", "resource", "os.system"),
    *("exit", "quit", "sys.exit", "os._exit", "SystemExit"),
}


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
    """Whether it calls one of these functions or a method of one, or hands one on to be called."""
    used = []
    for node in ast.walk(statement):
        match node:
            case ast.Call(func=func, args=args, keywords=keywords):
                used += [func, getattr(func, "value", None), *args, *(each.value for each in keywords)]
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
                used += items
    names = names & read_names(statement)
    return any(isinstance(node, ast.Name) and node.id in names for node in used)


def imported_by(statement):
    """The full name of each thing that it imports, by the name that it gives it."""
    match statement:
        case ast.Import(names=names):
            return {each.asname or each.name.partition(".")[0]: each.name for each in names}
        case ast.ImportFrom(module=module, names=names):
            return {each.asname or each.name: f"{module}.{each.name}" for each in names}
    return {}


def driver_finder(statements):
    """Makes the test of whether a statement uses anything in DRIVERS, under whatever name."""
    nodes = (node for statement in statements for node in ast.walk(statement))
    full_names = {name: full for node in nodes for name, full in imported_by(node).items()}

    def drives(statement):
        read = read_names(statement)
        for node in ast.walk(statement):
            match node:
                case ast.Name(id=name) if name in read and full_names.get(name, name) in DRIVERS:
                    return True
                case ast.Attribute(value=ast.Name(id=name), attr=attribute):
                    if f"{full_names.get(name)}.{attribute}" in DRIVERS:
                        return True
        return False

    # `read = sys.stdin.readline` is one more name for a driver, and `input = [0, 1]` is one fewer.
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                is_alias = isinstance(value, (ast.Name, ast.Attribute)) and drives(statement)
                full_names[name] = "input" if is_alias else None
            case ast.FunctionDef(name=name):
                full_names[name] = None
    return drives


def without_tests(statements):
    """The top-level statements that neither call `solution` or a driver, nor use a result of one."""
    drives = driver_finder(statements)
    definitions = [statement for statement in statements if defined_name(statement)]
    callers = {"solution", *(defined_name(each) for each in definitions if drives(each))}
    while more := {defined_name(each) for each in definitions if calls_any(each, callers)} - callers:
        callers |= more

    kept, results = [], set()
    for statement in statements:
        assigned = names_in(statement, ast.Store)
        if defined_name(statement) or "solution" in assigned:
            kept.append(statement)
        elif drives(statement) or calls_any(statement, callers) or read_names(statement) & results:
            results |= changed_names(statement)
        else:
            results -= assigned
            kept.append(statement)
    return without_test_helpers(kept, callers, read_by(statements))


def read_by(statements):
    return {name for statement in statements for name in names_in(statement, ast.Load)}


def without_test_helpers(statements, callers, ever_read):
    """Leaves out the functions and imports that only tests use: `pytest`, say, is not here."""
    needed = {"solution"}
    while True:
        kept = [each for each in statements if defined_name(each) not in callers - needed]
        if read_by(kept) <= needed:
            break
        needed |= read_by(kept)
    spare = (ever_read | DRIVERS) - needed
    return [each for each in kept if not (imported_by(each) and imported_by(each).keys() <= spare)]


def prepare(source):
    """The code, and the lines of the dropped calls that would run if the file were submitted."""
    module = ast.parse(textwrap.dedent(source), FILE)
    written, module.body = module.body, without_tests(module.body)
    functions = {defined_name(each) for each in written}
    dropped = [each for each in written if each not in module.body and not defined_name(each)]
    calls = [each for each in dropped if calls_any(each, functions) and "__name__" not in read_names(each)]
    return compile(module, FILE, "exec"), [each.lineno for each in calls]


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
        self.code, self.dropped = None, []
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
        return json.dumps(outcome | {"printed": output.kept.decode(errors="replace"), "dropped": self.dropped})

    def call(self, info, edges):
        if not self.code:
            self.code, self.dropped = prepare(self.source)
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
