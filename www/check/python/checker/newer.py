"""Finds what a solution uses that Python 3.8 lacks."""

import ast

LIBRARY = {
    "3.9": "functools.cache math.lcm math.nextafter graphlib zoneinfo random.randbytes typing.Annotated",
    "3.10": "itertools.pairwise typing.TypeAlias typing.TypeGuard typing.ParamSpec dataclasses.KW_ONLY",
    "3.11": "math.cbrt math.exp2 operator.call enum.StrEnum tomllib typing.Self typing.Never",
    "3.12": "itertools.batched math.sumprod typing.override",
    "3.13": "copy.replace math.fma",
    "3.14": "heapq.heappush_max heapq.heappop_max heapq.heapify_max heapq.heapreplace_max",
}
VERSIONS = {name: version for version, names in LIBRARY.items() for name in names.split()}
METHODS = {"removeprefix": "3.9", "removesuffix": "3.9", "bit_count": "3.10"}
KEYWORDS = {
    ("zip", "strict"): "3.10",
    ("map", "strict"): "3.14",
    **{("dataclasses.dataclass", name): "3.10" for name in ("slots", "kw_only")},
    **{
        (f"bisect.{name}{side}", "key"): "3.10"
        for name in ("bisect", "insort")
        for side in ("", "_left", "_right")
    },
}
GENERICS = {
    *"list tuple dict set frozenset type".split(),
    *(f"collections.{name}" for name in "deque defaultdict Counter OrderedDict".split()),
}
KNOWN = {*VERSIONS, *GENERICS, *(name for name, _ in KEYWORDS)}
SYNTAX = {
    ast.Match: ("match", "3.10"),
    ast.TryStar: ("except*", "3.11"),
    ast.TypeAlias: ("type", "3.12"),
    ast.TypeVar: ("[T]", "3.12"),
    ast.TemplateStr: ('t"…"', "3.14"),
}


class Finder(ast.NodeVisitor):
    def __init__(self, module, source, evaluates_annotations):
        self.source, self.evaluates_annotations = source, evaluates_annotations
        self.found = {}
        self.is_in_function = False
        # The full name of each imported thing, and None for each name that the file makes itself.
        self.full_names, self.starred = {}, []
        for node in ast.walk(module):
            match node:
                case ast.Import(names=names):
                    self.full_names |= {each.asname or each.name: each.name for each in names}
                case ast.ImportFrom(module=name, names=[ast.alias(name="*")]):
                    self.starred.append(name)
                case ast.ImportFrom(module=name, names=names):
                    self.full_names |= {each.asname or each.name: f"{name}.{each.name}" for each in names}
                case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                    self.full_names[name] = None
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    self.full_names[name] = None

    def note(self, node, name, version):
        if version:
            self.found.setdefault(
                name, {"kind": "newer", "line": node.lineno, "name": name, "version": version}
            )

    def full_name(self, node):
        match node:
            case ast.Name(id=name) if name in self.full_names:
                return self.full_names[name]
            case ast.Name(id=name):
                guesses = (f"{module}.{name}" for module in self.starred)
                return next((each for each in guesses if each in KNOWN), name)
            case ast.Attribute(value=value, attr=name):
                return f"{self.full_name(value)}.{name}"

    def visit(self, node):
        self.note(node, *SYNTAX.get(type(node), ("", None)))
        match node:
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                for alias in names:
                    name = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
                    self.note(node, name, VERSIONS.get(name) or VERSIONS.get(name.partition(".")[0]))
            case ast.Name() | ast.Attribute() if (
                "." in (name := self.full_name(node) or "") and name in VERSIONS
            ):
                self.note(node, name, VERSIONS[name])
            case ast.Call(func=ast.Attribute(attr=name)) if name in METHODS and name not in self.full_names:
                self.note(node, f".{name}()", METHODS[name])
            case ast.Call(func=function, keywords=keywords):
                name = self.full_name(function)
                for keyword in keywords:
                    self.note(node, f"{name}({keyword.arg}=…)", KEYWORDS.get((name, keyword.arg)))
            case ast.Subscript(value=value) if self.full_name(value) in GENERICS:
                self.note(node, f"{ast.unparse(value)}[…]", "3.9")
            case ast.BinOp(op=ast.BitOr()) | ast.AugAssign(op=ast.BitOr()):
                if any(isinstance(each, (ast.Dict, ast.DictComp)) for each in ast.iter_child_nodes(node)):
                    self.note(node, "dict | dict", "3.9")
            case ast.ExceptHandler(type=ast.Tuple() as kinds) if not self.text_of(kinds).startswith("("):
                self.note(node, "except A, B", "3.14")
            case ast.JoinedStr(values=parts):
                self.note_quotes(node, [each.value for each in parts if isinstance(each, ast.FormattedValue)])
        self.visit_children(node)

    def text_of(self, node):
        return ast.get_source_segment(self.source, node) or ""

    def note_quotes(self, node, expressions):
        """Before 3.12, the braces of an f-string could hold neither its own quote nor a backslash."""
        text = self.text_of(node)
        quote = text[-3:] if text[-3:] in ('"""', "'''") else text[-1:]
        # Strings written side by side may differ in their quotes, and then there is no telling.
        if quote and quote in "\"\"\"'''" and text.lstrip("fFrR").startswith(quote):
            if any(quote in self.text_of(each) or "\\" in self.text_of(each) for each in expressions):
                self.note(node, f"f{quote}{{…{quote}…}}{quote}", "3.12")

    def visit_children(self, node):
        was_in_function = self.is_in_function
        is_local = was_in_function and isinstance(node, ast.AnnAssign)
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            self.is_in_function = isinstance(node, ast.FunctionDef)
        for child in ast.iter_child_nodes(node):
            if child is annotation:
                if is_local or not self.evaluates_annotations:
                    continue
                if any(isinstance(each, ast.BitOr) for each in ast.walk(child)):
                    self.note(child, ast.unparse(child), "3.10")
            self.visit(child)
        self.is_in_function = was_in_function


def newer_features(module, source, evaluates_annotations):
    """A note for each, at its first line."""
    finder = Finder(module, source, evaluates_annotations)
    finder.visit(module)
    return sorted(finder.found.values(), key=lambda note: note["line"])
