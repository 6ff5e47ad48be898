import heapq, queue, random
from bisect import insort
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from functools import lru_cache, partial

Pair = namedtuple("Pair", "node rest")
total = 0
LOG = []


@dataclass
class Node:
    number: int
    children: list = field(default_factory=list)

    def __repr__(self):
        raise AssertionError("the tracer ran the solution's code")


class Counted:
    __slots__ = ("count", "later")

    def __init__(self):
        self.count = 0

    def __lt__(self, other):
        LOG.append("compared")
        return self.count < other.count


def counter():
    count = 0

    def step():
        nonlocal count
        count += 1
        return count

    return step


def walk(node):
    yield node.number
    for child in node.children:
        yield from walk(child)


@lru_cache(None)
def ways(n):
    global total
    total += 1
    if n < 2:
        return 1
    return ways(n - 1) + ways(n - 2)


def fail(rows):
    rows[0].append("before")
    raise KeyError(3)


def solution(info, edges):
    nodes = [Node(i) for i in range(len(info))]
    graph = defaultdict(list)
    for a, b in edges:
        nodes[a].children.append(nodes[b])
        graph[a] += [b]
    graph[99]
    order = []
    for number in walk(nodes[0]):
        if info[number]:
            continue
        order += [number]
    else:
        print("walked", order)

    row = [0, 1]
    rows = [row, row[:]]
    pair = Pair(1, row)
    push = row.append
    push(2.5)
    rows[0] += [2**40]
    list(map(row.append, "양"))
    partial(insort, order)(1)
    row[0], row[1] = row[1], None
    del row[-1]
    try:
        fail(rows)
    except KeyError as error:
        rows.reverse()
    finally:
        rows.pop()

    heap = [Counted()]
    heapq.heappush(heap, Counted())
    heap[0].count += 2
    heap[1].later = {1}
    alias = heap[1].later
    heap[1].later |= {2}
    nodes[0].__dict__.update(mark=True)
    waiting = queue.Queue()
    waiting.put((0, row))
    recent = OrderedDict(a=1, b=2)
    recent.move_to_end("a")
    tally = Counter()
    tally.update(info)
    line = deque(order)
    while line:
        line.rotate()
        if (last := line.pop()) == 0:
            break

    best = 0

    def search(depth, path):
        nonlocal best
        best = max(best, depth)
        path.append(depth)
        if depth < 2:
            best = [best, search(depth + 1, path)][0]
        path.pop()

    search(0, [])
    step = counter()
    step()
    step()
    del step, alias

    table = [0] * 200
    table[7] = 1
    table[-1] += 5
    table[7] = False
    table[7] = 0
    table[10:12] = [3, 3]
    tables = [table, bytearray(3)]
    tables[0][3] = row
    tables[1][1] = 9
    row.clear()
    table.append(1)
    memo = dict.fromkeys(range(70))
    memo[1] = memo[80] = best
    return ways(4) + best
