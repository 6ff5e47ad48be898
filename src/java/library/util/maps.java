package java.util;

/** Public only for its two kinds of entry. A solution cannot extend it. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    AbstractMap() {}
    abstract SimpleEntry<K, V> find(Object key);
    abstract Walk<K, V, SimpleEntry<K, V>> walk();
    /** Rises with each change of size, so that a loop over the map can notice. */
    abstract int changes();
    /** Adds a key that `compute` or its like has found to be absent. */
    void insert(K key, V value) { put(key, value); }
    void prepare() {}
    final void expect(int known) { if (changes() != known) throw new ConcurrentModificationException(); }
    /** The JDK's hash tables notice a change inside `forEach` only at its end. */
    final <T> void each(Iterator<T> items, Consumer<? super T> action) {
        int known = changes();
        items.forEachRemaining(action);
        expect(known);
    }

    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) {
        SimpleEntry<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }
    public V getOrDefault(Object key, V otherwise) {
        SimpleEntry<K, V> entry = find(key);
        return entry == null ? otherwise : entry.value;
    }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        prepare();
        return update(key, find(key), change);
    }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return get(key) == null ? null : update(key, find(key), change);
    }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        prepare();
        SimpleEntry<K, V> entry = find(key);
        if (entry != null && entry.value != null) return entry.value;
        int known = changes();
        V value = make.apply(key);
        expect(known);
        return value == null ? null : store(key, entry, value);
    }
    private V update(K key, SimpleEntry<K, V> entry, BiFunction<? super K, ? super V, ? extends V> change) {
        int known = changes();
        V value = change.apply(key, entry == null ? null : entry.value);
        expect(known);
        if (value == null && entry != null) remove(key);
        return value == null ? null : store(key, entry, value);
    }
    private V store(K key, SimpleEntry<K, V> entry, V value) {
        if (entry == null) insert(key, value); else entry.value = value;
        return value;
    }

    public Set<K> keySet() { return new MapBackedSet<>(this, false); }
    public Collection<V> values() {
        return new AbstractCollection<V>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<V> iterator() { return walk().giving(Walk.VALUES); }
            public void forEach(Consumer<? super V> action) { each(iterator(), action); }
        };
    }
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return walk().giving(Walk.ENTRIES); }
            public void forEach(Consumer<? super Entry<K, V>> action) { each(iterator(), action); }
            public boolean contains(Object other) { return other instanceof Entry<?, ?> entry && entry.equals(find(entry.getKey())); }
        };
    }
    public boolean equals(Object other) { return other instanceof Map<?, ?> map && entrySet().equals(map.entrySet()); }
    public int hashCode() { return entrySet().hashCode(); }
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        forEach((key, value) -> text.add((key == this ? "(this Map)" : key) + "=" + (value == this ? "(this Map)" : value)));
        return text.toString();
    }

    public static class SimpleEntry<K, V> implements Entry<K, V>, Serializable {
        K key;
        V value;
        public SimpleEntry(K key, V value) { this.key = key; this.value = value; }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
        public boolean equals(Object other) {
            return other instanceof Entry<?, ?> entry && Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
        }
        public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        public String toString() { return key + "=" + value; }
    }
}

final class FrozenEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    FrozenEntry(K key, V value) { super(key, value); }
    public V setValue(V value) { throw new UnsupportedOperationException(); }
}

/** Goes through a map's entries. It knows each one's successor before it gives that one. */
abstract class Walk<K, V, T> implements Iterator<T> {
    static final int ENTRIES = 0, KEYS = 1, VALUES = 2;
    private final AbstractMap<K, V> map;
    private int part, known;
    private AbstractMap.SimpleEntry<K, V> last;
    AbstractMap.SimpleEntry<K, V> ahead;

    Walk(AbstractMap<K, V> map) { this.map = map; known = map.changes(); }
    abstract AbstractMap.SimpleEntry<K, V> after(AbstractMap.SimpleEntry<K, V> entry);
    void delete(K key) { map.remove(key); }
    final <U> Iterator<U> giving(int part) { this.part = part; return (Iterator<U>) this; }
    public boolean hasNext() { return ahead != null; }
    public T next() {
        if (map.changes() != known) throw new ConcurrentModificationException();
        AbstractMap.SimpleEntry<K, V> entry = last = ahead;
        if (entry == null) throw new NoSuchElementException();
        ahead = after(entry);
        return (T) (part == KEYS ? entry.key : part == VALUES ? entry.value : entry);
    }
    public void remove() {
        if (last == null) throw new IllegalStateException();
        map.expect(known);
        delete(last.key);
        last = null;
        known = map.changes();
    }
}

abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    public boolean equals(Object other) { return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set); }
    public int hashCode() {
        int hash = 0;
        for (E item : this) if (item != null) hash += item.hashCode();
        return hash;
    }
    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return removeIf(others::contains);
        boolean changed = false;
        for (Object other : others) changed |= remove(other);
        return changed;
    }
}

/** A set of its own, or the keys of someone's map. */
class MapBackedSet<E> extends AbstractSet<E> {
    AbstractMap<E, Object> inner;
    final boolean canAdd;

    MapBackedSet(AbstractMap<E, ?> inner, boolean canAdd) { this.inner = (AbstractMap<E, Object>) inner; this.canAdd = canAdd; }
    public int size() { return inner.size(); }
    public boolean contains(Object item) { return inner.find(item) != null; }
    public boolean add(E item) { return canAdd ? inner.put(item, true) == null : super.add(item); }
    public boolean remove(Object item) {
        int before = inner.size();
        inner.remove(item);
        return inner.size() != before;
    }
    public void clear() { inner.clear(); }
    public Iterator<E> iterator() { return inner.walk().giving(Walk.KEYS); }
    public void forEach(Consumer<? super E> action) { if (canAdd) super.forEach(action); else inner.each(iterator(), action); }
}
