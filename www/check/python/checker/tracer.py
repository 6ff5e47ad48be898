"""Records a solution's run as a trace (docs/traces.md)."""

import array
import builtins
import collections
import gc
import inspect
import sys
import types
from itertools import compress
from operator import is_not

from . import instrument, stand_ins
from .prepare import TimeUp
from .values import CONSTANT, MAX_NESTING, MORE, SMALL, WEIGHT_ALLOWED, Values
from .writes import write_hooks

LINE, OPEN, CALL, RETURN, THROW, SET, UNSET, PRINT = range(8)
CUT = MORE
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
FRAME_EVENTS = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
HEADROOM = 100

sys.monitoring.use_tool_id(TOOL, "tracer")


def set_hooks(line, rounds, items, fields, in_place):
    names = (instrument.LINE, instrument.ROUNDS, instrument.ITEMS, instrument.FIELDS, instrument.IN_PLACE)
    vars(builtins).update(zip(names, (line, rounds, items, fields, in_place)))


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if type(constant) is types.CodeType:
            yield from codes_in(constant)


def text_of(error):
    """An error's message, as far as that takes none of the solution's code."""
    kind = type(error)
    is_plain = all(type(each) in (str, int, float) for each in error.args)
    if kind is KeyError and len(error.args) == 1 and type(error.args[0]) is tuple:
        is_plain = all(type(each) in (str, int) for each in error.args[0])
    is_own = type(kind.__str__) is types.FunctionType
    return stand_ins.message_of(error) if is_plain and not is_own else kind.__name__


def check_depth():
    """Holds the solution to its own limit, which leaves the headroom to the tracer."""
    try:
        sys._getframe(stand_ins.depth_limit + 2)
    except ValueError:
        return
    raise RecursionError("maximum recursion depth exceeded")


class Variable:
    __slots__ = ("head", "name", "value", "view")


class Frame:
    __slots__ = "real locals depth era binds names seen variables touched outer shared globals".split()

    def __init__(self, real, depth, era):
        self.real, self.depth, self.era = real, depth, era
        # Whether the current line may bind a name. The rest of a resumed generator's line may.
        self.binds = depth > 0
        # Its names and their values at the last step.
        self.names = self.seen = []
        self.variables = {}
        # What the current line has written to. It may write again after a call, so this lasts the line.
        self.touched = {}
        # Its free variables that a frame on the stack shows, and those of its own that others may bind.
        self.outer = self.shared = self.globals = ()


class Tracer:
    def __init__(self, steps, words, items):
        self.steps_left, self.max_words = steps, words
        self.words = []
        self.values = Values(self.words, items)
        self.max_weight = WEIGHT_ALLOWED
        self.top = Frame(None, 0, 0)
        self.stack = [self.top]
        # The frames that show each variable of a closure.
        self.hosts = collections.defaultdict(list)
        # Counts the changes to those variables.
        self.era = 0
        self.codes, self.functions = [], {}
        self.is_on = False
        self.stop()

    def start(self, codes, headers, namespace):
        self.namespace = namespace
        self.codes = [each for code in codes for each in codes_in(code)]
        solution = getattr(namespace["solution"], "__code__", None)
        for code in self.codes:
            is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
            is_async = code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR)
            makes_steps = (is_function and not is_async) or code is solution
            if makes_steps:
                line = headers.get(code.co_firstlineno, code.co_firstlineno)
                name = "solution" if code is solution and not is_function else code.co_name
                self.functions[id(code)] = (
                    line << 4,
                    self.values.text(name),
                    instrument.globals_bound_by(code),
                )
            sys.monitoring.set_local_events(TOOL, code, EVENTS.CALL | (FRAME_EVENTS if makes_steps else 0))
        for name, value in namespace.items():
            if not name.startswith("__"):
                self.assign(self.top, name, value)

        *writes, on_call = write_hooks(self)
        hooks = (self.line, self.rounds, *writes)
        self.hooks = {id(each): each for each in hooks}
        set_hooks(*hooks)
        for event, callback in (
            *((event, self.on_open) for event in (EVENTS.PY_START, EVENTS.PY_RESUME, EVENTS.PY_THROW)),
            *((event, self.on_return) for event in (EVENTS.PY_RETURN, EVENTS.PY_YIELD)),
            (EVENTS.PY_UNWIND, self.on_throw),
            (EVENTS.CALL, on_call),
        ):
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND | EVENTS.PY_THROW)
        stand_ins.keep_headroom(HEADROOM)
        # The views are many and long-lived, and the collector would go over them again and again.
        gc.disable()
        self.is_on = True

    def stop(self):
        self.is_on = False
        sys.monitoring.set_events(TOOL, 0)
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, 0)
        set_hooks(lambda line, binds: None, lambda items, line: items, *[lambda *values: values[-1]] * 3)
        stand_ins.headroom = 0

    def cut(self):
        self.stop()
        raise TimeUp

    def finish(self, is_cut):
        """Where the trace is in memory, and its length."""
        self.stop()
        if is_cut:
            self.words.append(CUT)
        self.values = self.stack = self.top = self.hosts = self.hooks = self.namespace = None
        gc.enable()
        self.words = array.array("i", self.words)
        return self.words.buffer_info()

    def abandon(self, message):
        self.stop()
        word = self.values.text(message)
        for frame in reversed(self.stack[1:]):
            self.words += (THROW | frame.real.f_lineno << 4, word)

    # Steps

    def line(self, line, binds):
        """`binds` tells whether the line may bind a name."""
        frame = self.top
        if frame.binds or frame.touched or self.steps_left <= 0 or len(self.words) >= self.max_words:
            self.flush(frame)
            frame.touched.clear()
        else:
            self.steps_left -= 1
        frame.binds = binds
        self.words.append(line << 4)

    def rounds(self, items, line):
        for item in items:
            yield item
            if self.is_on:
                self.line(line, True)

    def on_open(self, code, *_):
        function = self.functions.get(id(code))
        if not function:
            return
        real = sys._getframe(1)
        if 8 * len(self.stack) > stand_ins.depth_limit:
            check_depth()
        caller = self.top
        self.flush(caller)
        frame = Frame(real, len(self.stack), self.era)
        line, name, frame.globals = function
        frame.locals = real.f_locals
        if code.co_freevars or code.co_cellvars:
            self.share(frame, code, caller)
        self.words += (OPEN | line, name)
        self.top = frame
        self.stack.append(frame)
        frame.names, frame.seen = frame.locals.keys(), frame.locals.values()
        for name, value in zip(frame.names, frame.seen):
            if name not in frame.outer:
                self.assign(frame, name, value)
        self.words.append(CALL | line)

    def share(self, frame, code, caller):
        if caller.real and caller.real.f_code is code:
            frame.outer, frame.shared = caller.outer, caller.shared
        else:

            def encloses(host):
                return code.co_qualname.startswith(f"{host.real.f_code.co_qualname}.<locals>.")

            frame.outer = {name for name in code.co_freevars if any(map(encloses, self.hosts[name]))}
            frame.shared = {*code.co_cellvars, *code.co_freevars} - frame.outer
        for name in frame.shared:
            self.hosts[name].append(frame)

    def on_return(self, code, offset, value):
        self.flush(self.top)
        self.close(RETURN, self.values.word(value))

    def on_throw(self, code, offset, error):
        if id(code) not in self.functions:
            return
        if isinstance(error, TimeUp):
            return self.stop()
        # An overflow may strike in a callback, so this frame may be unopened, or one above it unclosed.
        real = sys._getframe(1)
        while any(frame.real is real for frame in reversed(self.stack)):
            self.flush(self.top)
            is_last = self.top.real is real
            self.close(THROW, self.values.text(text_of(error)))
            if is_last:
                break

    def close(self, op, word):
        frame = self.top
        self.words += (op | (frame.real.f_lineno or frame.real.f_code.co_firstlineno) << 4, word)
        self.stack.pop()
        self.top = self.stack[-1]
        for name in frame.shared:
            self.hosts[name].pop()
        for variable in frame.variables.values():
            if variable.view:
                self.release(variable)
        # The caller must see what the call bound, or it would miss binding the old value again.
        if frame.era != self.era and self.top.depth:
            self.rebind(self.top)

    def print(self, text):
        if self.is_on and text:
            if len(self.words) >= self.max_words:
                self.cut()
            self.words += (PRINT | len(text) << 4, *map(ord, text))

    # Variables

    def flush(self, frame):
        """Writes all that has changed since the last step, and counts the step that follows."""
        if self.steps_left <= 0 or len(self.words) >= self.max_words:
            self.cut()
        self.steps_left -= 1
        values = self.values
        if frame.touched:
            values.touch(frame.touched)
        if frame.binds:
            self.rebind(frame)
            for name in frame.globals:
                self.assign(self.stack[0], name, self.namespace.get(name, Tracer))
        while values.changed:
            view = values.changed.pop()
            if view.holders:
                self.refresh(view)
        if values.weight > self.max_weight:
            self.start_afresh()

    def rebind(self, frame):
        names, seen = frame.locals.keys(), frame.locals.values()
        if names == frame.names:
            changes = compress(zip(names, seen), map(is_not, seen, frame.seen))
        else:
            before = dict(zip(frame.names, frame.seen))
            changes = [pair for pair in zip(names, seen) if before.pop(pair[0], Tracer) is not pair[1]]
            # A class is no variable, so to assign one is to unset.
            changes += ((name, Tracer) for name in before)
        frame.names, frame.seen = names, seen
        for name, value in changes:
            if name not in frame.outer:
                self.assign(frame, name, value)
            if name in self.hosts and name in frame.real.f_code.co_freevars and frame is self.top:
                self.era += 1
                for host in self.hosts[name]:
                    self.rebind(host)

    def assign(self, frame, name, value):
        variable = frame.variables.get(name)
        if variable:
            if variable.value is value:
                return
            if variable.view:
                self.release(variable)
        is_small = type(value) is int and -SMALL <= value < SMALL
        if not is_small and (callable(value) or type(value) is types.ModuleType):
            if variable:
                self.words += (UNSET | frame.depth << 4, frame.variables.pop(name).name)
            return
        if not variable:
            variable = frame.variables[name] = Variable()
            variable.head, variable.name, variable.view = SET | frame.depth << 4, self.values.text(name), None
        variable.value = value
        word = value * 2 + 1 if is_small else self.values.scalar(value)
        if word is None:
            self.hold(variable)
        else:
            self.words += (variable.head, variable.name, word, 0)

    def hold(self, variable):
        view = variable.view = self.values.view(variable.value, MAX_NESTING)
        view.holders.append(variable)
        view.told = self.values.read(view)
        self.words += (
            variable.head,
            variable.name,
            view.told,
            0 if view.base in CONSTANT else id(view.value),
        )

    def release(self, variable):
        holders = variable.view.holders
        if holders[-1] is variable:
            holders.pop()
        else:
            holders.remove(variable)
        variable.view = None

    def refresh(self, view):
        word = self.values.read(view)
        if view.base in CONSTANT:
            # A tuple has no identity, but a list in it may change.
            for variable in view.holders:
                self.words += (variable.head, variable.name, word, 0)
        elif word != view.told:
            variable = view.holders[-1]
            self.words += (variable.head, variable.name, word, id(view.value))
        view.told = word

    def start_afresh(self):
        """Lets go of the objects that only their views keep alive."""
        self.values.forget()
        for frame in self.stack:
            for variable in frame.variables.values():
                if variable.view:
                    self.hold(variable)
        self.max_weight = WEIGHT_ALLOWED + 2 * self.values.weight
