"""What a solution finds around it: harmless stand-ins for input, output, arguments and test tools."""

import io
import os
import random
import sys
import tempfile
import threading
import time

DEFAULT_DEPTH = 1000
# Far more than any legal tree needs, and little enough that endless recursion ends at once.
MAX_DEPTH = 20_000
TEST_TOOLS = "unittest doctest pytest cProfile profile tracemalloc resource psutil memory_profiler".split()
# No judge has these, and what they reach would outlive the solution.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

set_real_depth, real_sleep = sys.setrecursionlimit, time.sleep
depth_limit, headroom, is_in_solution = DEFAULT_DEPTH, 0, False


def message_of(error):
    return f"{type(error).__name__}: {error}".removesuffix(": ")


class NoArgument(IndexError):
    pass


class Arguments(list):
    def __getitem__(self, index):
        try:
            return super().__getitem__(index)
        except IndexError:
            raise NoArgument("sys.argv has no arguments") from None


class NoInput(io.TextIOBase):
    def read(self, *_):
        raise EOFError("there is no input to read")

    readline = read
    buffer = property(lambda self: self)

    def reconfigure(self, **_):
        pass

    def fileno(self):
        return 0

    detach = read


class Idle:
    """Any part of a test tool. It does nothing, as a function, a decorator or a base class."""

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments, **_):
        return arguments[0] if len(arguments) == 1 and callable(arguments[0]) else self

    def __mro_entries__(self, _):
        return ()


class Output(io.BufferedIOBase):
    """Keeps the start of what is printed."""

    def __init__(self, characters):
        self.kept = b""
        self.listener = None
        # A character takes up to four bytes.
        self.limit = 4 * characters

    def writable(self):
        return True

    def write(self, data):
        if len(self.kept) <= self.limit:
            self.kept += data[: self.limit + 4]
        if self.listener:
            self.listener(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self):
        """Several streams share it, and each closes it when dropped."""

    def stream(self):
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def text(self):
        return self.kept.decode(errors="replace")


def set_depth_limit(limit):
    global depth_limit
    set_real_depth(min(limit, MAX_DEPTH) + headroom)
    depth_limit = min(limit, MAX_DEPTH)


def keep_headroom(frames):
    """Room above the solution's limit, for the tracer's own calls."""
    global headroom
    headroom = frames
    set_depth_limit(depth_limit)


def lift_depth_limit():
    set_real_depth(2 * MAX_DEPTH)


def sleep(seconds):
    if is_in_solution:
        real_sleep(seconds)


def install():
    sys.setrecursionlimit = set_depth_limit
    sys.getrecursionlimit = lambda: depth_limit
    time.sleep = sleep
    os._exit = sys.exit
    os.system = lambda command: 0
    # People start a thread for its larger stack, and wait for it.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    sys.modules |= dict.fromkeys(TEST_TOOLS, Idle())
    sys.modules |= {name: None for name in (*sys.modules, *BRIDGES) if name.partition(".")[0] in BRIDGES}
    sys.path.remove("")


def enter_new_folder():
    """Files are outside the interpreter's memory, so one source's would be there for the next."""
    os.chdir(tempfile.mkdtemp())


def reset(print_limit):
    """Makes the surroundings of one case, and returns its output."""
    global is_in_solution
    is_in_solution = False
    output = Output(print_limit)
    sys.stdin, sys.stdout, sys.stderr = NoInput(), output.stream(), output.stream()
    sys.argv = Arguments(["solution.py"])
    random.seed(0)
    set_depth_limit(DEFAULT_DEPTH)
    return output


def enter_solution():
    global is_in_solution
    is_in_solution = True
