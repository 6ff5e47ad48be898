"""Notes which objects the current line may have changed, in its frame's `touched`."""

import builtins
import collections
import functools
import sys
import types

from .prepare import FILE

BOUND = (types.BuiltinMethodType, types.MethodType, types.MethodWrapperType)
# Calls that change no argument. Any other call that is not to the solution's code may change its first.
READERS = {id(each) for each in vars(builtins).values() if each not in (setattr, delattr, map, filter)}
READERS |= set(map(id, (list.count, list.index, list.copy, set.copy)))
READERS |= set(map(id, (dict.get, dict.keys, dict.values, dict.items, dict.copy)))


def changed_by(function):
    """What a call of it may change, beside its arguments."""
    if type(function) is functools.partial:
        return function.args[0] if function.args else changed_by(function.func)
    return function.__self__ if type(function) in BOUND else None


def write_hooks(tracer):
    """The three hooks of instrument.py, and the callback for a CALL event."""

    class Items:
        """Stands in for the container of `container[key] = value`, to learn the key."""

        __slots__ = ("container",)

        def __init__(self, container):
            self.container = container

        def __getitem__(self, key):
            container = self.container
            if issubclass(type(container), collections.defaultdict):
                length = dict.__len__(container)
                item = container[key]
                if dict.__len__(container) != length:
                    tracer.top.touched[id(container)] = None
                return item
            return container[key]

        def __setitem__(self, key, value):
            self.container[key] = value
            touched = tracer.top.touched
            indexes = touched.setdefault(id(self.container), [])
            if type(key) is not int:
                touched[id(self.container)] = None
            elif indexes is not None:
                indexes.append(key)
            # `rows[i] += more` changes the row itself.
            if type(value) is not int:
                touched[id(value)] = None

        def __delitem__(self, key):
            del self.container[key]
            tracer.top.touched[id(self.container)] = None

    class Fields:
        """Stands in for the instance of `instance.name = value`."""

        __slots__ = ("instance",)

        def __init__(self, instance):
            slot.__set__(self, instance)

        def __getattribute__(self, name):
            field = getattr(slot.__get__(self), name)
            tracer.top.touched[id(field)] = None
            return field

        def __setattr__(self, name, value):
            setattr(slot.__get__(self), name, value)
            tracer.top.touched[id(slot.__get__(self))] = None

        def __delattr__(self, name):
            delattr(slot.__get__(self), name)
            tracer.top.touched[id(slot.__get__(self))] = None

    slot = Fields.instance

    def in_place(target, operand):
        if type(target) is not int:
            tracer.top.touched[id(target)] = None
        return operand

    def on_call(code, offset, function, first):
        if id(function) in READERS or (
            type(function) is types.FunctionType and function.__code__.co_filename == FILE
        ):
            return None
        if id(function) in tracer.hooks:
            return sys.monitoring.DISABLE
        touched = tracer.top.touched
        touched[id(first)] = None
        # A method need not be called where it is named: `push = queue.append`, `map(seen.add, nodes)`.
        if type(function) is not types.MethodDescriptorType:
            touched[id(changed_by(function))] = touched[id(changed_by(first))] = None

    return Items, Fields, in_place, on_call
