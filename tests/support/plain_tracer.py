"""Prints every variable of every frame at each step of a solution, as JSON. Arguments: a file and a tree."""

import collections, io, json, queue, sys, types

path, tree = sys.argv[1], json.loads(sys.argv[2])
steps = []


def shown(value):
    kind = type(value).__name__
    if value is None or type(value) in (bool, str) or (type(value) is int and abs(value) < 2**30):
        return value
    if type(value) in (int, float):
        return {"number": repr(value)}
    if isinstance(value, queue.Queue):
        return {"type": kind, "items": [shown(each) for each in value.queue]}
    if isinstance(value, dict):
        return {"type": kind, "items": [[shown(key), shown(item)] for key, item in value.items()]}
    if isinstance(value, (list, tuple, set, frozenset, collections.deque, bytearray)):
        return {"type": kind, "items": [shown(each) for each in value]}
    if type(value).__module__ != "solution":
        return {"opaque": True}
    names = getattr(value, "__slots__", None) or vars(value)
    return {
        "type": kind,
        "fields": {name: shown(getattr(value, name)) for name in names if hasattr(value, name)},
    }


def variables(names):
    return {
        name: shown(value)
        for name, value in names.items()
        if not (name.startswith("__") or callable(value) or isinstance(value, types.ModuleType))
    }


def is_own(frame):
    return frame.f_code.co_filename == path and not frame.f_code.co_name.startswith("<")


def on_event(frame, event, argument):
    if not is_own(frame):
        return None
    stack, each = [], frame
    while each:
        stack += [each] if is_own(each) else []
        each = each.f_back
    frames = [variables(frame.f_globals), *(variables(each.f_locals) for each in reversed(stack))]
    free = [[], *(each.f_code.co_freevars for each in reversed(stack))]
    steps.append(
        {"event": event, "line": frame.f_lineno, "name": frame.f_code.co_name, "frames": frames, "free": free}
    )
    return on_event


module = sys.modules["solution"] = types.ModuleType("solution")
sys.stdout = io.StringIO()
exec(compile(open(path, encoding="utf-8").read(), path, "exec"), vars(module))
sys.settrace(on_event)
module.solution(tree["info"], tree["edges"])
sys.settrace(None)
json.dump([step for step in steps if step["event"] != "exception"], sys.__stdout__)
