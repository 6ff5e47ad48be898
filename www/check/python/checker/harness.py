"""Runs a Python solution on one tree at a time. harness.js calls `handle`."""

import gc
import json
import signal
import sys
import time
import types
from collections import Counter

from . import stand_ins
from .instrument import instrument
from .prepare import FILE, Program, Stop, TimeUp, names_bound_by
from .tracer import Tracer

CAUSES = {RecursionError: "recursion", MemoryError: "memory", SystemExit: "exit"}
# How a file's own tests end here: there is no input, no argument and no file, and `solution` is not theirs.
TEST_ENDINGS = (Stop, EOFError, OSError, SystemExit, stand_ins.NoArgument)
GOT_TYPES = {str: "string", types.NoneType: "none"}
# A case that took less has left too little garbage to slow the next.
COLLECT_AFTER_MS = 5


def line_among(places, cause):
    """The line to blame, of a stack's (frame, line) pairs from the outermost in."""
    lines = [line for frame, line in places if line and frame.f_code.co_filename == FILE]
    if cause != "recursion" or not lines:
        return lines[-1] if lines else None
    # Which call happens to overflow is chance. The one that repeats is the fault.
    counts = Counter(lines)
    most = max(counts.values())
    return min(line for line, count in counts.items() if 2 * count > most)


def places_of(error):
    link = error.__traceback__
    while link:
        yield link.tb_frame, link.tb_lineno
        link = link.tb_next


def current_places():
    places, frame = [], sys._getframe()
    while frame:
        places.append((frame, frame.f_lineno))
        frame = frame.f_back
    return reversed(places)


def fault(cause, message, line):
    return {"cause": cause, "message": message} | ({"line": line} if line else {})


def refuse_solution(namespace):
    """Ends the top-level statement under way as soon as it calls `solution`, by whatever path."""

    def on_call(frame, event, argument):
        solution = namespace.get("solution")
        own = frame.f_code.co_qualname == "solution" and frame.f_globals is namespace
        if own or frame.f_code is getattr(solution, "__code__", None):
            raise Stop

    sys.settrace(on_call)


class Harness:
    def __init__(self, source, print_limit):
        self.program = Program(source)
        self.print_limit = print_limit
        self.statements = self.program.statements
        self.codes = {}
        self.dropped = []
        # The fault that explains each name which a left-out statement would have made.
        self.lost = dict(self.program.lost)
        self.is_sorted_out = self.is_running = False
        self.error = self.tracer = self.output = self.started = None

    def run(self, info, edges, trace=None, **_):
        self.error = None
        self.tracer = trace and Tracer(**trace)
        module = None
        try:
            self.is_running = True
            while not (module := self.load()):
                pass
            outcome = self.call(vars(module).get("solution"), vars(module), info, edges)
        except BaseException as error:
            self.is_running = False
            # Kept, so that no time goes on freeing what its frames hold.
            self.error = error
            outcome = {"timedOut": True} if isinstance(error, TimeUp) else {"fault": self.fault_of(error)}
        self.is_running = False
        reply = self.reply(outcome)
        if not reply["isWorn"]:
            self.error = None
            if module:
                vars(module).clear()
            if self.tracer or reply["time"] > COLLECT_AFTER_MS:
                gc.collect()
        return reply

    def load(self):
        """A new module with the file run in it, or None if some of it had to be left out."""
        self.output = stand_ins.reset(self.print_limit)
        # It is not __main__, so a main block does not run.
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__file__ = FILE
        codes = self.compiled()
        self.started = time.perf_counter()
        if self.is_sorted_out:
            for code in codes:
                exec(code, vars(module))
            return module
        kept = [each for each, code in zip(self.statements, codes) if self.keeps(each, code, vars(module))]
        self.is_sorted_out = True
        if len(kept) == len(codes):
            return module
        self.statements, self.codes = kept, {}

    def compiled(self):
        is_traced = bool(self.tracer)
        if is_traced not in self.codes:
            statements = instrument(self.statements) if is_traced else self.statements
            self.codes[is_traced] = [self.program.compile(each) for each in statements]
        return self.codes[is_traced]

    def keeps(self, statement, code, namespace):
        """Runs a top-level statement, and tells whether it is set-up and not one of the file's tests."""
        try:
            refuse_solution(namespace)
            exec(code, namespace)
            return True
        except BaseException as error:
            sys.settrace(None)
            is_test = isinstance(error, TEST_ENDINGS) or (
                isinstance(error, NameError) and error.name == "solution"
            )
            # Once a statement is left out, those that use its results fail in any way at all.
            if isinstance(error, TimeUp) or not (is_test or self.dropped):
                self.dropped = []
                raise
            self.dropped.append(statement.lineno)
            if not isinstance(error, Stop):
                self.lost |= dict.fromkeys(names_bound_by(statement), self.fault_of(error))
            return False
        finally:
            sys.settrace(None)

    def call(self, solution, namespace, info, edges):
        if not callable(solution):
            return {"fault": self.lost.get("solution", {"cause": "no-solution"})}
        stand_ins.enter_solution()
        if self.tracer:
            self.output.listener = self.tracer.print
            self.tracer.start(self.compiled(), self.program.headers, namespace)
        try:
            value = solution(info, edges)
        finally:
            if self.tracer:
                self.tracer.stop()
        if type(value) in (int, float) and abs(value) < 2**53:
            return {"got": value}
        return {"got": repr(value), "gotType": GOT_TYPES.get(type(value), "other")}

    def fault_of(self, error):
        if isinstance(error, NameError):
            name = error.name or str(error).partition("'")[2].partition("'")[0]
            if lost := self.lost.get(name) or self.lost.get("*"):
                return lost
        cause, message = CAUSES.get(type(error), "exception"), stand_ins.message_of(error)
        if isinstance(error, ModuleNotFoundError):
            cause, message = "unsupported", error.name
        # A size past 32 bits, which a 64-bit Python would try to allocate.
        elif isinstance(error, OverflowError) and "index-sized" in message:
            cause = "memory"
        return fault(cause, message, line_among(places_of(error), cause))

    def rescue(self, cause, message):
        """The reply for a case that broke the interpreter. Its frames are still there to be read."""
        self.is_running = False
        sys.settrace(None)
        places = places_of(self.error) if self.error else current_places()
        outcome = {"fault": fault(cause, message, line_among(places, cause))}
        if self.tracer:
            self.tracer.abandon(message)
        return self.reply(outcome) | {"isWorn": True}

    def reply(self, outcome):
        took = 1000 * (time.perf_counter() - (self.started or time.perf_counter()))
        # The solution may have put its own streams here, which flush when dropped.
        sys.stdout = sys.stderr = None
        is_heavy = outcome.get("fault", {}).get("cause") in ("memory", "recursion")
        is_worn = is_heavy or "timedOut" in outcome or isinstance(self.error, SystemError)
        reply = outcome | {
            "printed": self.output.text(),
            "time": took,
            "dropped": self.dropped,
            "isWorn": is_worn,
        }
        if self.tracer and self.tracer.codes:
            reply["traceAt"] = self.tracer.finish(is_cut="timedOut" in outcome)
        return reply


harness = None


def load(source, printLimit):
    global harness
    try:
        harness = Harness(source, printLimit)
    except SyntaxError as error:
        found = fault("syntax", f"{type(error).__name__}: {error.msg}", error.lineno)
        return {
            "fault": found | ({"unclosed": error.msg[1]} if error.msg.endswith("was never closed") else {})
        }
    except (RecursionError, MemoryError, ValueError) as error:
        return {"fault": fault("syntax", stand_ins.message_of(error), None)}
    stand_ins.enter_new_folder()
    # The collector then never spends the solution's time on our objects.
    gc.freeze()
    return {"ready": True, "notes": harness.program.notes}


def on_alarm(*_):
    if harness and harness.is_running:
        raise TimeUp


def handle(message, decode=json.JSONDecoder().decode, encode=json.JSONEncoder().encode):
    """Takes `[action, arguments]` and gives a reply, both as JSON in bytes."""
    stand_ins.lift_depth_limit()
    action, arguments = decode(message.decode())
    return encode((load if action == "load" else getattr(harness, action))(**arguments)).encode()


stand_ins.install()
signal.signal(signal.SIGINT, on_alarm)
