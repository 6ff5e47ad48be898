package java.util;

public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> headSet(E end);
    SortedSet<E> tailSet(E start);
    SortedSet<E> subSet(E start, E end);
}

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E item);
    E floor(E item);
    E ceiling(E item);
    E higher(E item);
    E pollFirst();
    E pollLast();
    NavigableSet<E> descendingSet();
    NavigableSet<E> headSet(E end, boolean hasEnd);
    NavigableSet<E> tailSet(E start, boolean hasStart);
    default NavigableSet<E> subSet(E start, boolean hasStart, E end, boolean hasEnd) {
        if (Sorting.compare(comparator(), start, end) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return tailSet(start, hasStart).headSet(end, hasEnd);
    }
    default SortedSet<E> headSet(E end) { return headSet(end, false); }
    default SortedSet<E> tailSet(E start) { return tailSet(start, true); }
    default SortedSet<E> subSet(E start, E end) { return subSet(start, true, end, false); }
    default Iterator<E> descendingIterator() { return descendingSet().iterator(); }
}

public interface SortedMap<K, V> extends Map<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> headMap(K end);
    SortedMap<K, V> tailMap(K start);
}

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> firstEntry();
    Entry<K, V> lastEntry();
    Entry<K, V> pollFirstEntry();
    Entry<K, V> pollLastEntry();
    NavigableMap<K, V> descendingMap();
    NavigableMap<K, V> headMap(K end, boolean hasEnd);
    NavigableMap<K, V> tailMap(K start, boolean hasStart);
    NavigableSet<K> navigableKeySet();
    default NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    default SortedMap<K, V> headMap(K end) { return headMap(end, false); }
    default SortedMap<K, V> tailMap(K start) { return tailMap(start, true); }
//each N: lower, floor, ceiling, higher;
    Entry<K, V> $NEntry(K key);
    default K $NKey(K key) { return TreeMap.keyOf($NEntry(key)); }
//end
}

/** A sorted list. A view shares the list, and may narrow it or read it backwards. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private ArrayList<SimpleEntry<K, V>> entries = new ArrayList<>();
    private final Comparator<? super K> order;
    private boolean isView, isBackwards;
    /** Each is a key, and whether an entry with that key lies below the bound. */
    private SimpleEntry<K, Boolean> low, high;

    public TreeMap() { order = null; }
    public TreeMap(Comparator<? super K> order) { this.order = order; }
    public TreeMap(Map<? extends K, ? extends V> other) { this(); putAll(other); }
    public TreeMap(SortedMap<K, ? extends V> other) { this(other.comparator()); putAll(other); }

    /** How many entries lie below a key. */
    private int rank(Object key, boolean countsEqual) {
        if (order == null) key = (Comparable<?>) Objects.requireNonNull(key);
        int start = 0, end = entries.size;
        while (start < end) {
            int middle = start + end >>> 1, sign = Sorting.compare(order, key, entries.get(middle).key);
            if (sign > 0 || sign == 0 && countsEqual) start = middle + 1; else end = middle;
        }
        return start;
    }
    private int start() { return low == null ? 0 : rank(low.key, low.value); }
    private int end() { return high == null ? entries.size : Math.max(rank(high.key, high.value), start()); }
    private SimpleEntry<K, V> at(int index) { return index >= start() && index < end() ? entries.get(index) : null; }
    private boolean isBelow(Object key, SimpleEntry<K, Boolean> bound) { return Sorting.compare(order, key, bound.key) < (bound.value ? 1 : 0); }
    private SimpleEntry<K, V> edge(boolean isFirst) { return at(isFirst != isBackwards ? start() : end() - 1); }
    private SimpleEntry<K, V> beside(K key, boolean isAfter, boolean mayEqual) {
        if (isAfter != isBackwards) return at(Math.max(rank(key, !mayEqual), start()));
        return at(Math.min(rank(key, mayEqual), end()) - 1);
    }
    private TreeMap<K, V> view() {
        TreeMap<K, V> view = (TreeMap<K, V>) copy();
        view.isView = true;
        return view;
    }
    private TreeMap<K, V> narrowed(K key, boolean hasKey, boolean isHead) {
        boolean isOutside = low != null && Sorting.compare(order, key, low.key) < 0 || high != null && Sorting.compare(order, key, high.key) > 0;
        if (isOutside) throw new IllegalArgumentException((isHead ? "toKey" : "fromKey") + " out of range");
        TreeMap<K, V> view = view();
        if (isHead != isBackwards) view.high = new SimpleEntry<>(key, hasKey); else view.low = new SimpleEntry<>(key, !hasKey);
        return view;
    }
    private Entry<K, V> snapshot(SimpleEntry<K, V> entry) { return entry == null ? null : new FrozenEntry<>(entry.key, entry.value); }
    private Entry<K, V> taken(SimpleEntry<K, V> entry) {
        if (entry != null) entries.remove(entry == edge(!isBackwards) ? start() : end() - 1);
        return snapshot(entry);
    }
    static <K> K keyOf(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    final int changes() { return entries.changes; }
    final SimpleEntry<K, V> find(Object key) {
        SimpleEntry<K, V> entry = at(rank(key, false));
        return entry != null && Sorting.compare(order, key, entry.key) == 0 ? entry : null;
    }
    final Walk<K, V, SimpleEntry<K, V>> walk() {
        return new Walk<K, V, SimpleEntry<K, V>>(this) {
            int index = isBackwards ? end() - 1 : start();
            { ahead = at(index); }
            SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return at(isBackwards ? --index : ++index); }
            void delete(K key) { entries.remove(isBackwards ? index + 1 : --index); }
        };
    }
    public V put(K key, V value) {
        if (low != null && isBelow(key, low) || high != null && !isBelow(key, high)) throw new IllegalArgumentException("key out of range");
        SimpleEntry<K, V> entry = find(key);
        if (entry != null) return entry.setValue(value);
        // With an order that contradicts itself, what the JDK does depends on the shape of its tree.
        if (Sorting.compare(order, key, key) != 0) throw Vm.decline("a sorted set or map whose comparator calls no key equal to itself");
        entries.add(rank(key, false), new SimpleEntry<>(key, value));
        return null;
    }
    public V remove(Object key) { return containsKey(key) ? entries.remove(rank(key, false)).value : null; }
    public int size() { return end() - start(); }
    public void clear() { if (isView) keySet().removeIf(key -> true); else entries.clear(); }
    public Object clone() { return new TreeMap<>(this); }
    public Comparator<? super K> comparator() { return isBackwards ? Collections.reverseOrder(order) : order; }
    public K firstKey() { return present(edge(true)); }
    public K lastKey() { return present(edge(false)); }
    private K present(SimpleEntry<K, V> entry) {
        if (entry == null) throw new NoSuchElementException();
        return entry.key;
    }
    public Entry<K, V> firstEntry() { return snapshot(edge(true)); }
    public Entry<K, V> lastEntry() { return snapshot(edge(false)); }
    public Entry<K, V> pollFirstEntry() { return taken(edge(true)); }
    public Entry<K, V> pollLastEntry() { return taken(edge(false)); }
    public Entry<K, V> lowerEntry(K key) { return snapshot(beside(key, false, false)); }
    public Entry<K, V> floorEntry(K key) { return snapshot(beside(key, false, true)); }
    public Entry<K, V> ceilingEntry(K key) { return snapshot(beside(key, true, true)); }
    public Entry<K, V> higherEntry(K key) { return snapshot(beside(key, true, false)); }
    public NavigableMap<K, V> headMap(K end, boolean hasEnd) { return narrowed(end, hasEnd, true); }
    public NavigableMap<K, V> tailMap(K start, boolean hasStart) { return narrowed(start, hasStart, false); }
    public NavigableMap<K, V> descendingMap() {
        TreeMap<K, V> view = view();
        view.isBackwards = !isBackwards;
        return view;
    }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new TreeSet<>(this, false); }
}

public class TreeSet<E> extends MapBackedSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    TreeSet(NavigableMap<E, ?> map, boolean canAdd) { super((TreeMap<E, ?>) map, canAdd); }
    public TreeSet() { this(new TreeMap<E, Object>(), true); }
    public TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order), true); }
    public TreeSet(Collection<? extends E> others) { this(); addAll(others); }
    public TreeSet(SortedSet<E> others) { this(others.comparator()); addAll(others); }

    private TreeMap<E, Object> map() { return (TreeMap<E, Object>) inner; }
    public Comparator<? super E> comparator() { return map().comparator(); }
    public E first() { return map().firstKey(); }
    public E last() { return map().lastKey(); }
    public E pollFirst() { return TreeMap.keyOf(map().pollFirstEntry()); }
    public E pollLast() { return TreeMap.keyOf(map().pollLastEntry()); }
    public NavigableSet<E> descendingSet() { return new TreeSet<>(map().descendingMap(), canAdd); }
    public NavigableSet<E> headSet(E end, boolean hasEnd) { return new TreeSet<>(map().headMap(end, hasEnd), canAdd); }
    public NavigableSet<E> tailSet(E start, boolean hasStart) { return new TreeSet<>(map().tailMap(start, hasStart), canAdd); }
    public Object clone() { return new TreeSet<>(this); }
//each N: lower, floor, ceiling, higher;
    public E $N(E item) { return map().$NKey(item); }
//end
}
