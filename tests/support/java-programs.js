// Seeded random Java: programs of arithmetic and control flow, and sequences of calls on collections.

/** Picks from lists, and fills in each `#name` of a pattern by calling the part of that name. */
class Chooser {
  constructor(seed) {
    this.state = seed * 7919 + 1;
  }

  below(end) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % end;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  fill(patterns, parts) {
    return this.pick(patterns).replace(/#(\w+)/g, (_, name) => parts[name]());
  }
}

const words = (text) => text.trim().split(/\s+/);
const lines = (text) => text.trim().split(/\s*\n\s*/);
const times = (count, make) => Array.from({ length: count }, make);

const INTEGERS = words("i j l b s c boxed field shared a[i&3] a[j++&3] wide[c&1]");
const LITERALS = words(
  "0 1 2 3 7 31 33 64 127 128 255 (-1) (-129) 65536 2147483647 0x80000000 5L (1L<<40) 'a'",
);
const INTEGRAL = lines(`
  (#int #op #int)
  (#int #op #int)
  (#int #op #int)
  (#place #op= #int)
  (#small #arithmetic= #real)
  #place++
  --#place
  (~#int)
  (- #int)
  (#test ? #int : #int)
  ((#type) #real)
  ((#type) #int)
  twice((int) #int)
  Math.max(#int, #int)`);
const REAL = lines(`
  (#real #arithmetic #int)
  (#real #arithmetic #real)
  ((float) #int)
  (f #arithmetic= #int)
  d++`);
const TESTS = lines(`
  (#int #compare #int)
  (#real #compare #int)
  (#test && #test)
  (#test || #test)
  (#test ^ #test)
  (!#test)
  (flag = #test)`);
const STATEMENTS = lines(`
  #place #op= #int;
  d = #real;
  i = (int) #int;
  System.out.println(#int + " " + #test);
  System.out.println(Double.doubleToLongBits(#real));
  if (#test) { #statement } else { #statement }
  for (int turn = 0; turn < 3; turn++) { #statement if (#test) continue; #statement if (#test) break; }
  switch ((int) #int & 3) { case 0: #statement case 1: #statement break; default: #statement }
  try { #statement i = a[(int) #int % 6]; } catch (RuntimeException thrown) { System.out.println(thrown); } finally { #statement }`);

export function randomProgram(seed) {
  const chooser = new Chooser(seed);
  let depth = 0;
  let names = 0;
  const nested = (patterns, leaves) => () => {
    if (depth > 4 || chooser.below(5) < depth - 1) return chooser.pick(leaves);
    depth++;
    const own = ++names;
    const text = chooser.fill(
      patterns.map((pattern) => pattern.replace(/\b(turn|thrown)\b/g, `$1${own}`)),
      parts,
    );
    depth--;
    return text;
  };
  const one = (text) => () => chooser.pick(words(text));
  const parts = {
    int: nested(INTEGRAL, [...INTEGERS, ...LITERALS]),
    real: nested(REAL, words("d f 0.5 1e10 2.5f (-0.0)")),
    test: nested(TESTS, ["flag", "true", "(i < j)"]),
    statement: nested(STATEMENTS, ["i++;", "j += i;"]),
    place: () => chooser.pick(INTEGERS.filter((name) => name !== "boxed")),
    small: one("i b c l"),
    op: one("+ - * / % << >> >>> & | ^ + - *"),
    arithmetic: one("+ - * /"),
    compare: one("< <= > >= == !="),
    type: one("byte short char int long"),
  };
  const body = times(
    25,
    () => `try { ${parts.statement()} } catch (ArithmeticException e) { System.out.println(e); }`,
  );
  return `class Solution {
    int field = 3; static long shared = -5;
    int twice(int value) { field++; return 2 * value; }
    public int solution(int[] info, int[][] edges) {
      int i = 1, j = -7; long l = 1L << 33; byte b = 100; short s = -3; char c = 'x'; Integer boxed = 200;
      float f = 1.5f; double d = -2.25; boolean flag = false; int[] a = {4, -9, 0, 77}; long[] wide = {1, -1};
      ${body.join("\n")}
      System.out.println(i + " " + j + " " + l + " " + b + " " + s + " " + (int) c + " " + field + " " + shared);
      return a[0] ^ a[1] ^ a[2] ^ a[3];
    }
  }`;
}

// In these, `x` and `y` are random items, `n` is a random position, and `other` is a random list.
const COLLECTION = `c.add(x); c.add(x); c.add(x); c.add(y); c.addAll(other); c.remove((Object) x); c.contains(x); c.size(); c.isEmpty()
  c.removeAll(other); c.containsAll(other); c.removeIf(e -> e % 7 == n); c.toArray().length; new ArrayList<>(c); new HashSet<>(c)
  new PriorityQueue<>(c); Collections.max(c); c.stream().limit(3).collect(Collectors.toList()); n == 0 && c.retainAll(other)
  { if (n == 1 && x % 3 == 0) c.clear(); }
  { for (Iterator<Integer> it = c.iterator(); it.hasNext(); ) if (it.next() % 5 == n) it.remove(); }
  { int left = 40; for (int e : c) { out.append(e); if (left-- == 0) break; if (e % 9 == n) c.add(y); } }
  { for (int e : c) { out.append(e); if (e % 9 == n) c.remove((Object) e); } }`;
const LIST = `${COLLECTION}
  c.get(n); c.set(n, x); c.remove(n); c.indexOf(x); c.lastIndexOf(x); c.hashCode(); c.equals(other); c.subList(n / 2, n)
  { if (n >= 0 && n <= c.size() || !((Object) c instanceof Vector)) c.add(n, x); }
  { Collections.sort(c); }
  { Collections.reverse(c); }
  { c.sort((p, q) -> p % 3 - q % 3); }
  { c.replaceAll(e -> e + 1); }
  { ListIterator<Integer> it = c.listIterator(c.size()); it.previous(); it.set(x); it.add(y); it.previous(); it.remove(); out.append(it.nextIndex()); }`;
const QUEUE = "c.offer(x); c.offer(y); c.poll(); c.peek(); c.remove(); c.element()";
const DEQUE = `${QUEUE}; c.offerFirst(x); c.pollLast(); c.peekLast(); c.pop(); c.getLast(); c.removeLast(); c.descendingIterator().next(); c.removeLastOccurrence(x)`;
const SET = `${COLLECTION}
  c.hashCode(); c.equals(new HashSet<>(other)); c.clone()`;
const SORTED = `${SET}; c.first(); c.last(); c.floor(x); c.higher(x); c.lower(x); c.ceiling(x); c.pollFirst(); c.pollLast(); c.descendingSet()
  c.headSet(x); c.tailSet(x, false); c.subSet(x, y); c.descendingSet().headSet(x, true).pollLast(); c.headSet(x).add(y); c.descendingSet().higher(x)`;
const MAP = `c.put(x, y); c.put(x, n); c.put(y, x); c.get(x); c.remove(x); c.getOrDefault(x, -1); c.containsKey(x); c.containsValue(n); c.putIfAbsent(x, y)
  c.merge(x, 1, Integer::sum); c.merge(y, 1, (p, q) -> null); c.computeIfAbsent(x, k -> y); c.computeIfAbsent(y, k -> n); c.compute(x, (k, v) -> v == null ? n : null)
  c.computeIfPresent(x, (k, v) -> v + 1); c.replace(x, n); c.remove(x, n); c.hashCode(); c.clone(); new HashMap<>(c); c.keySet().removeAll(other)
  c.values().remove(n); c.entrySet().removeIf(e -> e.getKey() % 23 == n); c.equals(new TreeMap<>(c))
  { Map<Integer, Integer> more = new HashMap<>(); for (int e : other) more.put(e, n); c.putAll(more); }
  { for (int k : c.keySet()) if (k % 9 == n) c.put(y, k); }
  { c.forEach((k, v) -> out.append(k - v)); }`;
const BITS = `c.get(n); c.cardinality(); c.length(); c.size(); c.hashCode(); c.nextSetBit(x % 200); c.nextClearBit(n); c.previousSetBit(x % 200); c.clone(); c.isEmpty()
  { c.set(x % 200); }
  { c.flip(n, x % 90); }
  { c.clear(y % 200); }
  { c.clear(n, y % 200); }
  { c.xor(BitSet.valueOf(new long[] {x, y})); }
  { c.and(BitSet.valueOf(new long[] {~x, ~y})); }`;

export const COLLECTIONS = {
  "ArrayList<Integer>": LIST,
  "LinkedList<Integer>": `${DEQUE}; ${LIST}`,
  "Stack<Integer>": `c.push(x); c.pop(); c.peek(); c.search(x); ${LIST}`,
  "ArrayDeque<Integer>": `${DEQUE}; ${COLLECTION}`,
  "PriorityQueue<Integer>": `${QUEUE}; ${COLLECTION}`,
  "HashSet<Integer>": SET,
  "LinkedHashSet<Integer>": SET,
  "TreeSet<Integer>": SORTED,
  "HashMap<Integer, Integer>": MAP,
  "LinkedHashMap<Integer, Integer>": MAP,
  "TreeMap<Integer, Integer>": `c.firstKey(); c.floorEntry(x); c.pollLastEntry(); c.headMap(x); c.descendingMap(); ${MAP}`,
  BitSet: BITS,
};

/**
 * The program draws its own calls, by a seed that is the size of the tree. In some rounds the items are
 * multiples of 16, 64 or 1024, which crowd a hash table's buckets until they become trees.
 */
export function randomCalls(type, rounds, calls) {
  const cases = lines(COLLECTIONS[type]).flatMap((line) =>
    line.startsWith("{") ? [line] : line.split("; ").map((call) => `out.append((Object) (${call}));`),
  );
  return `import java.util.*; import java.util.stream.*;
  class Solution {
    final Random random = new Random(0);
    final StringBuilder out = new StringBuilder();
    int item(int round) { return random.nextInt(round % 3 == 0 ? 12 : 150) * new int[] {1, 16, 64, 1024, 65537}[round % 5]; }
    void call(${type} c, int which, int x, int y, int n, List<Integer> other) {
      switch (which) {
        ${cases.map((code, at) => `case ${at}: ${code} break;`).join("\n")}
      }
    }
    public int solution(int[] info, int[][] edges) {
      random.setSeed(info.length);
      for (int round = 0; round < ${rounds}; round++) {
        ${type} c = new ${type}();
        for (int turn = 0; turn < ${calls}; turn++) {
          List<Integer> other = new ArrayList<>();
          for (int count = random.nextInt(9); count > 0; count--) other.add(item(round));
          int which = random.nextInt(${cases.length});
          out.setLength(0);
          try { call(c, which, item(round), item(round), random.nextInt(10) - 1, other); } catch (RuntimeException e) { out.append(e); }
          System.out.println(which + " " + out + " " + c);
        }
      }
      return 0;
    }
  }`;
}
