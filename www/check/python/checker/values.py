"""Writes Python's values as a trace's definitions (docs/traces.md), without running the solution's code.

A container is read once, into a `View`, and again only after the tracer has seen it written to. So a
step costs what it changed, and not what the program holds.
"""

import array
import collections
import enum
import functools
import types
from itertools import chain, compress, count, islice, repeat
from operator import is_not

TEXT, NUMBER, OPAQUE, LIST, MEMBERS, MAP, OBJECT, MORE = range(8, 16)
NONE, FALSE, TRUE, LEFT_OUT = 0, 2, 4, 6
MAX_NESTING = 8
SMALL = 2**30
# Enough for a node each.
NUMBERED_INSTANCES = 256
# How much the views may keep alive, in items, before they are all dropped.
WEIGHT_ALLOWED = 4_000_000
VIEW_WEIGHT = 16
LONGEST_SCAN = 2**22

# A subclass is read through the first of these that it has, so its own methods never run.
CONTAINERS = {
    **dict.fromkeys((list, tuple, collections.deque, bytearray, bytes, array.array), LIST),
    **dict.fromkeys((set, frozenset), MEMBERS),
    **dict.fromkeys((collections.OrderedDict, dict), MAP),
}
NAMED = {
    types.FunctionType: "function",
    types.BuiltinFunctionType: "function",
    types.GeneratorType: "generator",
    type: "class",
}
CONSTANT = (tuple, frozenset, bytes)
# Python has one object for each of these, so most containers are read without a step of Python's own.
COMMON = {id(None): NONE, id(False): FALSE, id(True): TRUE} | {id(n): n * 2 + 1 for n in range(-5, 257)}


def fields_of(instance):
    """Its __dict__, if it has one."""
    try:
        return object.__getattribute__(instance, "__dict__")
    except AttributeError:
        return {}


def slots_of(instance):
    for owner in reversed(type(instance).__mro__):
        for name, slot in vars(owner).items():
            if type(slot) is types.MemberDescriptorType and name != "__dict__":
                try:
                    yield name, slot.__get__(instance)
                except AttributeError:
                    pass


@functools.cache
def shape_of(kind):
    """The record that defines a type's instances, and the type whose methods read them."""
    if issubclass(kind, enum.Enum):
        return OPAQUE, enum.Enum
    for base in kind.__mro__:
        if base in CONTAINERS:
            return CONTAINERS[base], base
        if base in (int, float, complex, str) or base.__module__ in ("decimal", "fractions"):
            return (TEXT if base is str else NUMBER), base
        if base.__module__ == "queue" and base.__name__ == "Queue":
            return LIST, None
    is_instance = kind.__module__ == "solution" or kind is types.SimpleNamespace
    return (OBJECT if is_instance and not issubclass(kind, type) else OPAQUE), None


def label_of(value):
    kind = type(value)
    if kind is range:
        return repr(value)
    if issubclass(kind, enum.Enum):
        return f"{kind.__name__}.{fields_of(value).get('_name_')}"
    if kind in NAMED:
        return f"<{NAMED[kind]} {value.__name__}>"
    return f"<{kind.__name__}>"


class View:
    """A container as the trace last defined it, with `room` levels of nesting left to show."""

    __slots__ = "value room op base content word told items known parents holders length fill odd".split()

    def __init__(self, value, room):
        self.value = self.content = value
        self.room = room
        self.op, self.base = shape_of(type(value))
        if self.op == OBJECT:
            self.content = fields_of(value)
        elif not self.base:
            self.content = fields_of(value).get("queue", ())
            self.base = shape_of(type(self.content))[1]
        # None while it has to be read again.
        self.word = None
        # What its variables were last SET to.
        self.told = None
        # The words of the items shown, by their ids. `items` keeps those ids from being reused.
        self.items = self.known = None
        self.parents, self.holders = [], []
        # For a long list: its length when last read and, if it is mostly `fill`, the other indexes.
        self.length = self.fill = self.odd = None


class Values:
    def __init__(self, words, items):
        self.words, self.items = words, items
        self.next_word = LEFT_OUT + 2
        # The views that variables hold, and that have been written to.
        self.changed = []
        # For each class, its first instances by id, each with its number. Holding them keeps the ids apart.
        self.instances = collections.defaultdict(dict)
        self.forget()

    def forget(self):
        self.definitions, self.texts, self.views = {}, {}, {}
        self.reading = set()
        self.weight = 0

    def define(self, record):
        word = self.definitions.get(record)
        if word is None:
            self.words += record
            word = self.definitions[record] = self.next_word
            self.next_word += 2
            self.weight += len(record)
        return word

    def spell(self, op, text):
        return self.define((op | len(text) << 4, *map(ord, text)))

    def text(self, text):
        word = self.texts.get(text)
        if word is None:
            word = self.texts[text] = self.spell(TEXT, text)
        return word

    def scalar(self, value):
        """The word of anything but a container."""
        kind = type(value)
        if kind is list or kind is tuple:
            return None
        if kind is bool:
            return TRUE if value else FALSE
        if value is None:
            return NONE
        op, base = shape_of(kind)
        if op >= LIST:
            return None
        if op == TEXT:
            return self.text(str.__str__(value))
        if op == OPAQUE:
            return self.spell(OPAQUE, label_of(value))
        if base is not int:
            return self.spell(
                NUMBER, base.__str__(value) if base not in (float, complex) else base.__repr__(value)
            )
        value = int.__index__(value)
        if -SMALL <= value < SMALL:
            return value * 2 + 1
        # Python refuses to write a very long integer in decimal.
        return self.spell(NUMBER, repr(value) if value.bit_length() < 10_000 else hex(value))

    def word(self, value):
        word = self.scalar(value)
        return self.read(self.view(value, MAX_NESTING)) if word is None else word

    def view(self, value, room):
        for view in self.views.get(id(value), ()):
            if view.room == room and view.value is value:
                return view
        view = View(value, room)
        self.views.setdefault(id(value), []).append(view)
        if view.content is not value:
            self.views.setdefault(id(view.content), []).append(view)
        self.weight += VIEW_WEIGHT + (view.base.__len__(view.content) if view.base else 0)
        return view

    def touch(self, touched):
        """Takes the indexes written in each object, by its id. None stands for any."""
        for key, indexes in touched.items():
            for view in self.views.get(key, ()):
                if view.length is not None:
                    self.touch_table(view, indexes)
                self.outdate(view)

    def outdate(self, view):
        if view.word is None:
            return
        view.word = None
        if view.holders:
            self.changed.append(view)
        parents, view.parents = view.parents, []
        for parent in parents:
            parent.known.pop(id(view.value), None)
            self.outdate(parent)

    def touch_table(self, view, indexes):
        length = view.base.__len__(view.content)
        if length != view.length:
            # It grows or shrinks, so it is no table, and to scan it each time would take too long.
            view.length, view.odd = length, None
        elif indexes is None:
            view.length = view.odd = None
        elif view.odd is not None:
            for index in indexes:
                if -length <= index < length:
                    if self.is_fill(view.base.__getitem__(view.content, index), view.fill):
                        view.odd.pop(index % length, None)
                    else:
                        view.odd[index % length] = None

    def is_fill(self, item, fill):
        return item is fill or (type(item) is type(fill) and self.scalar(item) == self.scalar(fill))

    def scan_table(self, view, length):
        """Finds whether a long list is mostly one value."""
        view.length = length
        if view.base is collections.deque or length > LONGEST_SCAN:
            return
        first, middle, last = (view.base.__getitem__(view.content, i) for i in (0, length // 2, -1))
        view.fill = fill = first if first is middle or first is last else last
        if self.scalar(fill) is None:
            return
        others = list(compress(count(), map(is_not, view.base.__iter__(view.content), repeat(fill))))
        if len(others) <= length // 4:
            item_at = functools.partial(view.base.__getitem__, view.content)
            view.odd = {index: None for index in others if not self.is_fill(item_at(index), fill)}

    def read(self, view):
        if view.word is None:
            self.reading.add(id(view.value))
            view.word = self.define(self.record_of(view))
            self.reading.discard(id(view.value))
        return view.word

    def record_of(self, view):
        op, base, content = view.op, view.base, view.content
        name = self.text(type(view.value).__name__)
        if op == OBJECT:
            fields = islice(chain(slots_of(view.value), content.items()), self.items)
            number = self.number_of(view.value)
            words = [*self.words_of(view, list(chain.from_iterable(fields))), *number]
            return (OBJECT | len(words) // 2 << 4, name, *words)
        length = base.__len__(content)
        shown = min(length, self.items)
        if op == MAP:
            # An OrderedDict hashes its keys to iterate, which could run the solution's code.
            is_plain = base is dict or any(
                type(key).__module__ == "solution" for key in islice(dict.keys(content), shown)
            )
            pairs = (dict if is_plain else base).items(content)
            return (
                MAP | shown << 4,
                name,
                length,
                *self.words_of(view, list(chain.from_iterable(islice(pairs, shown)))),
            )
        if op == LIST and length > shown:
            if view.length is None:
                self.scan_table(view, length)
            if view.odd is not None:
                indexes = sorted(islice(view.odd, shown))
                words = self.words_of(view, [base.__getitem__(content, index) for index in indexes])
                head = (MORE | len(indexes) + 1 << 4, name, length, self.scalar(view.fill), len(view.odd))
                return (*head, *chain.from_iterable(zip(indexes, words)))
        return (
            op | shown << 4,
            name,
            length,
            *self.words_of(view, list(islice(base.__iter__(content), shown))),
        )

    def number_of(self, instance):
        """The field "#", which tells apart nodes that carry no number of their own."""
        known = self.instances[id(type(instance))]
        if id(instance) not in known and len(known) < NUMBERED_INSTANCES:
            known[id(instance)] = len(known), instance
        return (self.text("#"), known[id(instance)][0] * 2 + 1) if id(instance) in known else ()

    def words_of(self, view, items):
        ids = list(map(id, items))
        words = list(map((view.known or COMMON).get, ids))
        if None not in words:
            return words
        index = -1
        for _ in range(words.count(None)):
            index = words.index(None, index + 1)
            item = items[index]
            words[index] = (
                item * 2 + 1 if type(item) is int and -SMALL <= item < SMALL else self.item(view, item)
            )
        view.items, view.known = items, dict(zip(ids, words))
        return words

    def item(self, parent, item):
        word = self.scalar(item)
        if word is not None:
            return word
        if parent.room == 1 or id(item) in self.reading:
            return LEFT_OUT
        view = self.view(item, parent.room - 1)
        word = self.read(view)
        view.parents.append(parent)
        return word
