package java.util;

// A solution cannot implement the containers, so their shared code is in default methods.

public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<? super E> action) { while (hasNext()) action.accept(next()); }
}

public interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    default int previousIndex() { return nextIndex() - 1; }
    void set(E item);
    void add(E item);
}

public interface Collection<E> extends Iterable<E> {
    int size();
    default boolean isEmpty() { return size() == 0; }
    default boolean add(E item) { throw new UnsupportedOperationException(); }
    default void clear() { removeIf(item -> true); }
    default Stream<E> stream() { return Stream.over(this); }
    default boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    default boolean retainAll(Collection<?> others) { return removeIf(item -> !others.contains(item)); }
    default boolean contains(Object wanted) {
        for (E item : this) if (Objects.equals(wanted, item)) return true;
        return false;
    }
    default boolean containsAll(Collection<?> others) {
        for (Object other : others) if (!contains(other)) return false;
        return true;
    }
    default boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E other : Objects.required(others, "iterator")) changed |= add(other);
        return changed;
    }
    default boolean remove(Object wanted) { return AbstractCollection.removeFirst(iterator(), wanted); }
    default boolean removeIf(Predicate<? super E> test) {
        int before = size();
        for (Iterator<E> items = iterator(); items.hasNext(); ) if (test.test(items.next())) items.remove();
        return size() != before;
    }
    default Object[] toArray() {
        Object[] array = new Object[size()];
        int at = 0;
        for (E item : this) array[at++] = item;
        return array;
    }
    default <T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }
    default <T> T[] toArray(T[] array) {
        if (array.length < size()) array = Vm.slice(array, 0, size());
        System.arraycopy(toArray(), 0, array, 0, size());
        if (array.length > size()) array[size()] = null;
        return array;
    }
}

abstract class AbstractCollection<E> implements Collection<E> {
    static boolean removeFirst(Iterator<?> items, Object wanted) {
        while (items.hasNext()) {
            if (!Objects.equals(wanted, items.next())) continue;
            items.remove();
            return true;
        }
        return false;
    }
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E item : this) text.add(item == this ? "(this Collection)" : "" + item);
        return text.toString();
    }
}

public interface List<E> extends Collection<E> {
    E get(int index);
    ListIterator<E> listIterator(int index);
    List<E> subList(int start, int end);
    default E set(int index, E item) { throw new UnsupportedOperationException(); }
    default void add(int index, E item) { throw new UnsupportedOperationException(); }
    default E remove(int index) { throw new UnsupportedOperationException(); }
    boolean addAll(int index, Collection<? extends E> others);
    default ListIterator<E> listIterator() { return listIterator(0); }
    default int indexOf(Object wanted) {
        int index = 0;
        for (E item : this) if (Objects.equals(wanted, item)) return index; else index++;
        return -1;
    }
    default int lastIndexOf(Object wanted) {
        for (ListIterator<E> items = listIterator(size()); items.hasPrevious(); ) {
            if (Objects.equals(wanted, items.previous())) return items.nextIndex();
        }
        return -1;
    }
    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> items = listIterator(); items.hasNext(); ) items.set(change.apply(items.next()));
    }
    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> items = listIterator();
        for (E item : sorted) {
            items.next();
            items.set(item);
        }
    }
    static <E> List<E> of(E... items) { return new ImmutableList<>(Arrays.asList(items).toArray(), false); }
    static <E> List<E> copyOf(Collection<? extends E> items) { return new ImmutableList<>(items.toArray(), false); }
}

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... items) {
        Set<E> set = new LinkedHashSet<>();
        for (E item : List.of(items)) if (!set.add(item)) throw new IllegalArgumentException("duplicate element: " + item);
        return new UnmodifiableSet<>(set);
    }
    static <E> Set<E> copyOf(Collection<? extends E> items) { return new UnmodifiableSet<>(new HashSet<E>(List.copyOf(items))); }
}

public interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E item) { return add(item); }
    default E remove() { element(); return poll(); }
    default E element() {
        if (isEmpty()) throw new NoSuchElementException();
        return peek();
    }
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E item);
    void addLast(E item);
    E pollLast();
    E peekLast();
    Iterator<E> descendingIterator();
    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E getFirst() { return element(); }
    default E getLast() { element(); return peekLast(); }
    default E removeFirst() { return remove(); }
    default E removeLast() { element(); return pollLast(); }
    default E pop() { return remove(); }
    default void push(E item) { addFirst(item); }
    default boolean offerFirst(E item) { addFirst(item); return true; }
    default boolean offerLast(E item) { addLast(item); return true; }
    default boolean removeFirstOccurrence(Object wanted) { return remove(wanted); }
    default boolean removeLastOccurrence(Object wanted) { return AbstractCollection.removeFirst(descendingIterator(), wanted); }
}

public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() { return comparingByKey(Comparator.<K>naturalOrder()); }
        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() { return comparingByValue(Comparator.<V>naturalOrder()); }
        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) { return (a, b) -> order.compare(a.getKey(), b.getKey()); }
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) { return (a, b) -> order.compare(a.getValue(), b.getValue()); }
    }

    int size();
    boolean containsKey(Object key);
    V getOrDefault(Object key, V otherwise);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    default boolean isEmpty() { return size() == 0; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default void putAll(Map<? extends K, ? extends V> other) { other.forEach(this::put); }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default void forEach(BiConsumer<? super K, ? super V> action) { entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue())); }
    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }
    default boolean remove(Object key, Object value) {
        boolean matches = containsKey(key) && Objects.equals(get(key), value);
        if (matches) remove(key);
        return matches;
    }
    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old == null ? put(key, value) : old;
    }
    V compute(K key, BiFunction<? super K, ? super V, ? extends V> change);
    V computeIfAbsent(K key, Function<? super K, ? extends V> make);
    V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change);
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : combine.apply(old, value));
    }

    static <K, V> Entry<K, V> entry(K key, V value) { return new FrozenEntry<>(Objects.requireNonNull(key), Objects.requireNonNull(value)); }
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> other) { return new UnmodifiableMap<>(new HashMap<K, V>(other)); }
    static <K, V> Map<K, V> of() { return UnmodifiableMap.of(); }
    static <K, V> Map<K, V> of(K a, V x) { return UnmodifiableMap.of(a, x); }
    static <K, V> Map<K, V> of(K a, V x, K b, V y) { return UnmodifiableMap.of(a, x, b, y); }
    static <K, V> Map<K, V> of(K a, V x, K b, V y, K c, V z) { return UnmodifiableMap.of(a, x, b, y, c, z); }
}

public interface Comparator<T> {
    int compare(T a, T b);
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (a, b) -> {
            int order = compare(a, b);
            return order != 0 ? order : next.compare(a, b);
        };
    }
    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return thenComparing(Comparator.<T, U>comparing(key, order)); }
    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) { return thenComparing(Comparator.<T, U>comparing(key)); }
    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return (a, b) -> a.compareTo(b); }
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return (a, b) -> b.compareTo(a); }
    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return (a, b) -> order.compare(key.apply(a), key.apply(b)); }
    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) { return (a, b) -> key.apply(a).compareTo(key.apply(b)); }
//each N B: Int Integer, Long Long, Double Double;
    static <T> Comparator<T> comparing$N(To$NFunction<? super T> key) { return (a, b) -> $B.compare(key.applyAs$N(a), key.applyAs$N(b)); }
    default Comparator<T> thenComparing$N(To$NFunction<? super T> key) { return thenComparing(Comparator.<T>comparing$N(key)); }
//end
}
