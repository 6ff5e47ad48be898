"""Runs a Python listing under sys.settrace, and prints each line run with all frames just after it.

Usage: trace_listing.py LISTING LIMIT, with a JSON list of trees on standard input.
Prints, for each tree, a JSON list of at most LIMIT events.
"""

import json
import sys

path, limit = sys.argv[1], int(sys.argv[2])
with open(path, encoding="utf-8") as file:
    source = file.read()
rows = source.split("\n")
listing = {}
exec(compile(source, "listing", "exec"), listing)


class Enough(Exception):
    pass


def plain(value):
    """Numbers as text, since masks outgrow JSON's."""
    if isinstance(value, bool):
        return value
    if isinstance(value, int):
        return str(value)
    if isinstance(value, dict):
        return plain(list(value.values()))
    return [plain(item) for item in value]


def variables(frame):
    hidden = ("info", "edges", "dfs")
    return {name: plain(value) for name, value in frame.f_locals.items() if name not in hidden}


def trace(tree):
    events, stack = [], []

    def finish_event():
        if events and "frames" not in events[-1]:
            events[-1]["frames"] = [variables(frame) for frame in stack]

    def start_event(frame, kind):
        if len(events) == limit:
            raise Enough
        events.append({"kind": kind, "row": frame.f_lineno - 1})

    def on_event(frame, kind, _):
        if frame.f_code.co_name not in ("solution", "dfs"):
            return None
        row = rows[frame.f_lineno - 1].strip()
        # Python 3.12 reports a comprehension's line once for each item.
        repeated = events and events[-1]["row"] == frame.f_lineno - 1 and row.endswith(("]", "}"))
        if kind == "line" and (row.startswith("def ") or repeated):
            return on_event
        finish_event()
        if kind == "call":
            stack.append(frame)
        if kind != "return" or not row.startswith("return"):
            start_event(frame, kind)
        if kind != "line":
            finish_event()
        if kind == "return":
            stack.pop()
        return on_event

    sys.settrace(on_event)
    try:
        listing["solution"](tree["info"], tree["edges"])
    except Enough:
        pass
    finally:
        sys.settrace(None)
    return events


for tree in json.load(sys.stdin):
    print(json.dumps(trace(tree)))
