package java.util;

public final class Collections {
    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return (a, b) -> Sorting.compare(order, b, a); }
    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return binarySearch((List<T>) list, key, null); }
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Sorting.search(0, list.size(), at -> Sorting.compare(order, list.get(at), key));
    }
//each N S: max >, min <;
    public static <T extends Object & Comparable<? super T>> T $N(Collection<? extends T> items) { return $N(items, null); }
    public static <T> T $N(Collection<? extends T> items, Comparator<? super T> order) {
        Iterator<? extends T> rest = items.iterator();
        T best = rest.next();
        while (rest.hasNext()) {
            T item = rest.next();
            if (Sorting.compare(order, item, best) $S 0) best = item;
        }
        return best;
    }
//end
    public static void swap(List<?> list, int a, int b) {
        List<Object> items = (List<Object>) list;
        items.set(a, items.set(b, items.get(a)));
    }
    public static void reverse(List<?> list) { for (int left = 0, right = list.size() - 1; left < right; ) swap(list, left++, right--); }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static void shuffle(List<?> list, Random random) { for (int end = list.size(); end > 1; end--) swap(list, end - 1, random.nextInt(end)); }
    public static <T> void fill(List<? super T> list, T item) { for (int at = 0; at < list.size(); at++) list.set(at, item); }
    public static <T> void copy(List<? super T> to, List<? extends T> from) {
        if (from.size() > to.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int at = 0; at < from.size(); at++) to.set(at, from.get(at));
    }
    public static <T> boolean addAll(Collection<? super T> all, T... items) {
        boolean changed = false;
        for (T item : items) changed |= all.add(item);
        return changed;
    }
    public static int frequency(Collection<?> items, Object wanted) { return (int) items.stream().filter(item -> Objects.equals(wanted, item)).count(); }
    public static boolean disjoint(Collection<?> a, Collection<?> b) { return a.stream().noneMatch(b::contains); }

    public static <T> List<T> nCopies(int count, T item) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new CopiesList<>(count, item);
    }
    public static <T> List<T> emptyList() { return nCopies(0, null); }
    public static <T> List<T> singletonList(T item) { return nCopies(1, item); }
    public static <T> Set<T> emptySet() { return new HashMap<T, T>().keySet(); }
    public static <T> Set<T> singleton(T item) { return new UnmodifiableSet<>(new HashSet<>(singletonList(item))); }
    public static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new UnmodifiableList<>((List<T>) list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new UnmodifiableSet<>((Set<T>) set); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new UnmodifiableMap<>((Map<K, V>) map); }
    private Collections() {}
}

//each C: List, Set;
final class Unmodifiable$C<E> implements $C<E> {
    private final $C<E> inner;
    Unmodifiable$C($C<E> inner) { this.inner = Objects.requireNonNull(inner); }
    public int size() { return inner.size(); }
    public boolean contains(Object item) { return inner.contains(item); }
    public boolean equals(Object other) { return inner.equals(other); }
    public int hashCode() { return inner.hashCode(); }
    public String toString() { return inner.toString(); }
    public boolean remove(Object item) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> test) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public Iterator<E> iterator() {
        Iterator<E> items = inner.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return items.hasNext(); }
            public E next() { return items.next(); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }
//only List:
    public E get(int index) { return inner.get(index); }
    public List<E> subList(int start, int end) { return new UnmodifiableList<>(inner.subList(start, end)); }
    public ListIterator<E> listIterator(int index) { return new ImmutableList<E>(toArray(), true).listIterator(index); }
    public boolean addAll(int index, Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
//all:
}
//end

final class UnmodifiableMap<K, V> extends AbstractMap<K, V> {
    private final AbstractMap<K, V> inner;
    UnmodifiableMap(Map<K, V> inner) { this.inner = (AbstractMap<K, V>) inner; }
    static <K, V> Map<K, V> of(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Iterator<Object> rest = List.of(pairs).iterator(); rest.hasNext(); ) {
            K key = (K) rest.next();
            if (map.put(key, (V) rest.next()) != null) throw new IllegalArgumentException("duplicate key: " + key);
        }
        return new UnmodifiableMap<>(map);
    }
    SimpleEntry<K, V> find(Object key) { return inner.find(key); }
    int changes() { return inner.changes(); }
    void prepare() { clear(); }
    Walk<K, V, SimpleEntry<K, V>> walk() {
        Walk<K, V, SimpleEntry<K, V>> entries = inner.walk();
        return new Walk<K, V, SimpleEntry<K, V>>(this) {
            { ahead = after(null); }
            SimpleEntry<K, V> after(SimpleEntry<K, V> entry) { return entries.hasNext() ? new FrozenEntry<>(entries.ahead.key, entries.next().value) : null; }
        };
    }
    public int size() { return inner.size(); }
    public V put(K key, V value) { return remove(key); }
    public V putIfAbsent(K key, V value) { return remove(key); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { return remove(key); }
    public void clear() { remove(null); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
}
