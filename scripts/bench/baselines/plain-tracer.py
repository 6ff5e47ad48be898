# Follows a solution's source: writes every variable of every frame as JSON at each line, and prints the size.
import json as _json, sys as _sys, types as _types


def _plain(solution):
    def fallback(value):
        return list(value) if hasattr(value, "__len__") else vars(value)

    def variables(names):
        return {
            name: value
            for name, value in names.items()
            if not (name[0] == "_" or callable(value) or type(value) is _types.ModuleType)
        }

    def traced(info, edges):
        encode = _json.JSONEncoder(default=fallback, separators=(",", ":"), check_circular=False).encode
        steps = size = 0

        def on_event(frame, event, argument):
            nonlocal steps, size
            if frame.f_code.co_filename != "solution.py" or frame.f_code.co_name[0] == "<":
                return None
            frames, each = [variables(frame.f_globals)], frame
            while each.f_code is not traced.__code__:
                own = each.f_locals
                frames.append(
                    variables({name: own[name] for name in own if name not in each.f_code.co_freevars})
                )
                each = each.f_back
            steps += 1
            size += len(encode({"line": frame.f_lineno, "event": event, "frames": frames}))
            if steps == _STEPS:
                raise StopIteration
            return on_event

        _sys.settrace(on_event)
        try:
            solution(info, edges)
        except StopIteration:
            pass
        _sys.settrace(None)
        print(steps, size)
        return 0

    return traced


solution = _plain(solution)
