package java.util;

// The order of iteration is the JDK's: it follows from the table's size, the spreading of hashes, and
// where in its bucket each entry goes.

final class HashNode<K, V> extends AbstractMap.SimpleEntry<K, V> {
    int hash;
    HashNode<K, V> next;
    /** Its place in a crowded bucket's tree. */
    Branch<K, V> branch;
    /** For a LinkedHashMap. */
    HashNode<K, V> older, newer;
    HashNode(K key, V value, int hash) { super(key, value); this.hash = hash; }
}

public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private static final int CROWDED = 8, SPARSE = 6, LEAST_TABLE_WITH_TREES = 64;
    private HashNode<K, V>[] table;
    private int size, changes;
    /** The size above which the table grows. Until there is one, its first length. */
    private int limit;
    private float load = 0.75f;

    public HashMap() {}
    public HashMap(int capacity) { this(capacity, 0.75f); }
    public HashMap(int capacity, float load) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(load > 0)) throw new IllegalArgumentException("Illegal load factor: " + load);
        this.load = load;
        limit = powerOfTwo(capacity);
    }
    public HashMap(Map<? extends K, ? extends V> other) { putAll(other); }

    private static int powerOfTwo(int least) {
        int power = 1;
        while (power < least && power < 1 << 30) power <<= 1;
        return power;
    }
    private static int hashOf(Object key) {
        if (key == null) return 0;
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }
    final SimpleEntry<K, V> find(Object key) { return size == 0 ? null : find(key, hashOf(key)); }
    private HashNode<K, V> find(Object key, int hash) {
        HashNode<K, V> node = table[hash & table.length - 1];
        while (node != null && (node.hash != hash || node.key != key && (key == null || !key.equals(node.key)))) node = node.next;
        return node;
    }
    final int changes() { return changes; }
    public int size() { return size; }

    public V put(K key, V value) {
        int hash = hashOf(key);
        if (table == null) grow();
        HashNode<K, V> node = find(key, hash);
        if (node != null) return node.setValue(value);
        link(new HashNode<>(key, value, hash), false);
        if (size > limit) grow();
        return null;
    }
    final void prepare() { if (table == null || size > limit) grow(); }
    final void insert(K key, V value) { link(new HashNode<>(key, value, hashOf(key)), true); }
    public void putAll(Map<? extends K, ? extends V> other) {
        if (other.isEmpty()) return;
        if (table == null) limit = Math.max(limit, powerOfTwo((int) (other.size() / load + 1)));
        else while (other.size() > limit) grow();
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }
    void link(HashNode<K, V> node, boolean goesFirst) {
        int bucket = node.hash & table.length - 1;
        HashNode<K, V> first = table[bucket];
        size++;
        changes++;
        if (first == null) table[bucket] = node;
        else if (first.branch != null) table[bucket] = Branch.insert(first, node);
        else {
            int count = goesFirst ? 2 : 1;
            HashNode<K, V> last = first;
            for (; last.next != null; last = last.next) count++;
            if (goesFirst) (table[bucket] = node).next = first; else last.next = node;
            if (count < CROWDED) return;
            if (table.length < LEAST_TABLE_WITH_TREES) grow(); else table[bucket] = Branch.plant(table[bucket]);
        }
    }
    private void grow() {
        HashNode<K, V>[] old = table;
        table = new HashNode[old != null ? 2 * old.length : limit > 0 ? limit : 16];
        limit = old != null && old.length >= 16 ? 2 * limit : (int) (table.length * load);
        for (int bucket = 0; old != null && bucket < old.length; bucket++) {
            HashNode<K, V> low = null, high = null;
            int lows = 0, highs = 0;
            for (HashNode<K, V> node = old[bucket]; node != null; node = node.next) {
                if ((node.hash & old.length) == 0) low = lows++ == 0 ? (table[bucket] = node) : (low.next = node);
                else high = highs++ == 0 ? (table[bucket + old.length] = node) : (high.next = node);
            }
            if (low != null) close(bucket, low, lows, highs > 0);
            if (high != null) close(bucket + old.length, high, highs, lows > 0);
        }
    }
    private void close(int bucket, HashNode<K, V> last, int count, boolean wasSplit) {
        last.next = null;
        if (last.branch == null) return;
        if (count <= SPARSE) Branch.fell(table[bucket]);
        else if (wasSplit) table[bucket] = Branch.plant(table[bucket]);
    }

    public V remove(Object key) { return delete(key, true); }
    private V delete(Object key, boolean mayReorder) {
        HashNode<K, V> node = (HashNode<K, V>) find(key);
        if (node != null) unlink(node, mayReorder);
        return node == null ? null : node.value;
    }
    void unlink(HashNode<K, V> node, boolean mayReorder) {
        int bucket = node.hash & table.length - 1;
        HashNode<K, V> first = Branch.without(table[bucket], node);
        table[bucket] = node.branch == null || first == null ? first : Branch.remove(first, node, mayReorder);
        size--;
        changes++;
    }
    public void clear() {
        if (size > 0) Arrays.fill(table, null);
        size = 0;
        changes++;
    }
    public Object clone() {
        HashMap<K, V> twin = (HashMap<K, V>) copy();
        twin.table = null;
        twin.size = twin.limit = 0;
        twin.clear();
        twin.putAll(this);
        return twin;
    }

    Walk<K, V, SimpleEntry<K, V>> walk() { return new TableWalk<>(this); }
    private static final class TableWalk<K, V> extends Walk<K, V, SimpleEntry<K, V>> {
        private final HashMap<K, V> owner;
        private int bucket;
        TableWalk(HashMap<K, V> owner) {
            super(owner);
            this.owner = owner;
            if (owner.size > 0) ahead = after(null);
        }
        SimpleEntry<K, V> after(SimpleEntry<K, V> entry) {
            HashNode<K, V> node = entry == null ? null : ((HashNode<K, V>) entry).next;
            HashNode<K, V>[] table = owner.table;
            int at = bucket, end = table.length;
            for (; node == null && at < end; at++) node = table[at];
            bucket = at;
            return node;
        }
        void delete(K key) { owner.delete(key, false); }
    }
}

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    private HashNode<K, V> oldest, newest;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { putAll(other); }
    void link(HashNode<K, V> node, boolean goesFirst) {
        super.link(node, goesFirst);
        node.older = newest;
        newest = newest == null ? (oldest = node) : (newest.newer = node);
    }
    void unlink(HashNode<K, V> node, boolean mayReorder) {
        super.unlink(node, mayReorder);
        if (node.older == null) oldest = node.newer; else node.older.newer = node.newer;
        if (node.newer == null) newest = node.older; else node.newer.older = node.older;
    }
    public void clear() { super.clear(); oldest = newest = null; }
    Walk<K, V, SimpleEntry<K, V>> walk() {
        return new Walk<K, V, SimpleEntry<K, V>>(this) {
            { ahead = oldest; }
            SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return ((HashNode<K, V>) entry).newer; }
        };
    }
}

public class HashSet<E> extends MapBackedSet<E> implements Cloneable, Serializable {
    HashSet(HashMap<E, Object> map) { super(map, true); }
    public HashSet() { this(new HashMap<E, Object>()); }
    public HashSet(int capacity) { this(new HashMap<E, Object>(capacity)); }
    public HashSet(int capacity, float load) { this(new HashMap<E, Object>(capacity, load)); }
    public HashSet(Collection<? extends E> others) {
        this(Math.max((int) (Objects.required(others, "size").size() / 0.75f) + 1, 16));
        addAll(others);
    }
    public Object clone() {
        HashSet<E> twin = (HashSet<E>) copy();
        twin.inner = (HashMap<E, Object>) ((HashMap<E, Object>) inner).clone();
        return twin;
    }
}

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() { super(new LinkedHashMap<E, Object>()); }
    public LinkedHashSet(int capacity) { super(new LinkedHashMap<E, Object>(capacity)); }
    public LinkedHashSet(Collection<? extends E> others) { this(); addAll(others); }
}

/**
 * The JDK keeps a crowded bucket as a red-black tree, as a set of bitmasks soon has. It matters here only
 * for its order: the root comes first, and a new entry follows its parent. Each of the static methods
 * takes a bucket's first entry, and gives the new first.
 */
final class Branch<K, V> {
    private HashNode<K, V> node;
    private Branch<K, V> parent;
    private final Branch<K, V>[] children = new Branch[2];
    private boolean isRed = true;

    private Branch(HashNode<K, V> node) { hold(node); }
    private void hold(HashNode<K, V> held) { (node = held).branch = this; }
    private Branch<K, V> root() { return parent == null ? this : parent.root(); }
    private int side() { return parent.children[0] == this ? 0 : 1; }
    private static boolean isRed(Branch<?, ?> branch) { return branch != null && branch.isRed; }

    static <K, V> HashNode<K, V> without(HashNode<K, V> first, HashNode<K, V> node) {
        if (first == node) return node.next;
        HashNode<K, V> before = first;
        while (before.next != node) before = before.next;
        before.next = node.next;
        return first;
    }
    private static <K, V> HashNode<K, V> rootFirst(HashNode<K, V> first) {
        HashNode<K, V> root = first.branch.root().node;
        root.next = without(first, root);
        return root;
    }
    static <K, V> HashNode<K, V> plant(HashNode<K, V> first) {
        new Branch<>(first).isRed = false;
        for (HashNode<K, V> node = first.next; node != null; node = node.next) first.branch.root().attach(node);
        return rootFirst(first);
    }
    static <K, V> HashNode<K, V> fell(HashNode<K, V> first) {
        for (HashNode<K, V> node = first; node != null; node = node.next) node.branch = null;
        return first;
    }
    static <K, V> HashNode<K, V> insert(HashNode<K, V> first, HashNode<K, V> node) {
        HashNode<K, V> parent = first.branch.root().attach(node);
        node.next = parent.next;
        parent.next = node;
        return rootFirst(first);
    }
    static <K, V> HashNode<K, V> remove(HashNode<K, V> first, HashNode<K, V> node, boolean mayReorder) {
        Branch<K, V>[] top = node.branch.root().children;
        if (mayReorder && (top[0] == null || top[1] == null || top[0].children[0] == null)) return fell(first);
        node.branch.detach();
        return mayReorder ? rootFirst(first) : first;
    }

    /** Gives the entry that it was put under, before any rotation. */
    private HashNode<K, V> attach(HashNode<K, V> added) {
        Object key = added.key, own = node.key;
        int order = Integer.compare(added.hash, node.hash);
        if (order == 0 && key instanceof Comparable && own != null && Vm.classOf(key) == Vm.classOf(own)) order = Sorting.compare(null, key, own);
        if (order == 0) order = Integer.compare(System.identityHashCode(key), System.identityHashCode(own));
        int side = order > 0 ? 1 : 0;
        if (children[side] != null) return children[side].attach(added);
        adopt(side, new Branch<>(added));
        children[side].mendRed();
        return node;
    }
    private void adopt(int side, Branch<K, V> child) {
        children[side] = child;
        if (child != null) child.parent = this;
    }
    private void yieldTo(Branch<K, V> other) {
        if (parent != null) parent.adopt(side(), other); else other.parent = null;
    }
    /** Rotates it above its parent. */
    private void lift() {
        Branch<K, V> old = parent;
        int side = side();
        old.yieldTo(this);
        old.adopt(side, children[1 - side]);
        adopt(1 - side, old);
    }
    private void mendRed() {
        if (parent == null) isRed = false;
        if (!isRed(parent) || parent.parent == null) return;
        Branch<K, V> middle = parent, top = parent.parent, uncle = top.children[1 - parent.side()];
        top.isRed = true;
        if (isRed(uncle)) {
            uncle.isRed = parent.isRed = false;
            top.mendRed();
            return;
        }
        if (side() != parent.side()) (middle = this).lift();
        middle.isRed = false;
        middle.lift();
    }
    private void detach() {
        if (children[0] != null && children[1] != null) {
            Branch<K, V> next = children[1];
            while (next.children[0] != null) next = next.children[0];
            hold(next.node);
            next.detach();
            return;
        }
        Branch<K, V> child = children[children[0] == null ? 1 : 0];
        if (child != null) yieldTo(child);
        if (!isRed) (child == null ? this : child).mendBlack();
        if (child == null) yieldTo(null);
    }
    private void mendBlack() {
        if (parent == null || isRed) {
            isRed = false;
            return;
        }
        int near = side(), far = 1 - near;
        if (parent.children[far].isRed) {
            parent.isRed = true;
            parent.children[far].isRed = false;
            parent.children[far].lift();
        }
        Branch<K, V> sibling = parent.children[far];
        if (!isRed(sibling.children[far])) {
            sibling.isRed = true;
            if (!isRed(sibling.children[near])) {
                parent.mendBlack();
                return;
            }
            (sibling = sibling.children[near]).lift();
        }
        sibling.isRed = parent.isRed;
        parent.isRed = sibling.children[far].isRed = false;
        sibling.lift();
    }
}
