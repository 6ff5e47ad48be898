package java.util;

final class Link<E> {
    E value;
    Link<E> previous, next;
}

public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
    private Link<E> first, last;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> others) { addAll(others); }

    /** Null stands for the end, here and below. */
    final Link<E> linkAt(int index) {
        if (index == size) return null;
        Link<E> link = index < size / 2 ? first : last;
        if (index < size / 2) for (int at = 0; at < index; at++) link = link.next;
        else for (int at = size - 1; at > index; at--) link = link.previous;
        return link;
    }
    final Link<E> before(Link<E> link) { return link == null ? last : link.previous; }
    final void insert(E item, Link<E> next) {
        Link<E> link = new Link<>(), previous = next == null ? last : next.previous;
        link.value = item;
        link.previous = previous;
        link.next = next;
        if (previous == null) first = link; else previous.next = link;
        if (next == null) last = link; else next.previous = link;
        size++;
        changes++;
    }
    final E unlink(Link<E> link) {
        if (link.previous == null) first = link.next; else link.previous.next = link.next;
        if (link.next == null) last = link.previous; else link.next.previous = link.previous;
        size--;
        changes++;
        return link.value;
    }
    private Link<E> existing(int index) {
        if (index < 0 || index >= size) throw misplaced(index);
        return linkAt(index);
    }

    public E get(int index) { return existing(index).value; }
    public E set(int index, E item) {
        Link<E> link = existing(index);
        E old = link.value;
        link.value = item;
        return old;
    }
    public E remove(int index) { return unlink(existing(index)); }
    public boolean add(E item) { insert(item, null); return true; }
    public void add(int index, E item) { insert(item, linkAt(position(index))); }
    public void addFirst(E item) { insert(item, first); }
    public void addLast(E item) { insert(item, null); }
    public E poll() { return first == null ? null : unlink(first); }
    public E pollLast() { return last == null ? null : unlink(last); }
    public E peek() { return first == null ? null : first.value; }
    public E peekLast() { return last == null ? null : last.value; }
    public void clear() { first = last = null; size = 0; changes++; }
    public Object clone() { return new LinkedList<>(this); }
    public Object[] toArray() {
        Object[] array = new Object[size];
        int at = 0;
        for (Link<E> link = first; link != null; link = link.next) array[at++] = link.value;
        return array;
    }
    public Iterator<E> iterator() { return new LinkCursor<>(this, 0, first); }
    public ListIterator<E> listIterator(int index) { return new LinkCursor<>(this, position(index), linkAt(index)); }
    public Iterator<E> descendingIterator() {
        ListIterator<E> items = listIterator(size);
        return new Iterator<E>() {
            public boolean hasNext() { return items.hasPrevious(); }
            public E next() { return items.previous(); }
            public void remove() { items.remove(); }
        };
    }
}

final class LinkCursor<E> implements ListIterator<E> {
    private final LinkedList<E> list;
    private Link<E> ahead, last;
    private int index, known;

    LinkCursor(LinkedList<E> list, int index, Link<E> ahead) { this.list = list; this.index = index; this.ahead = ahead; known = list.changes; }
    public boolean hasNext() { return index < list.size; }
    public boolean hasPrevious() { return index > 0; }
    public int nextIndex() { return index; }
    public E next() {
        if (known != list.changes) throw new ConcurrentModificationException();
        if (ahead == null) throw new NoSuchElementException();
        last = ahead;
        ahead = ahead.next;
        index++;
        return last.value;
    }
    public E previous() {
        list.expect(known);
        if (index == 0) throw new NoSuchElementException();
        index--;
        return (last = ahead = list.before(ahead)).value;
    }
    public void set(E item) {
        if (last == null) throw new IllegalStateException();
        list.expect(known);
        last.value = item;
    }
    public void remove() {
        list.expect(known++);
        if (last == null) throw new IllegalStateException();
        if (ahead == last) ahead = last.next; else index--;
        list.unlink(last);
        last = null;
    }
    public void add(E item) { list.expect(known++); list.insert(item, ahead); index++; last = null; }
}

/** A ring with the JDK's capacities, since they decide what a loop sees of changes made inside it. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] items;
    private int head, size;

    public ArrayDeque() { this(16); }
    public ArrayDeque(int capacity) { items = new Object[Math.max(capacity, 0) + 1]; }
    public ArrayDeque(Collection<? extends E> others) { this(Objects.required(others, "size").size()); addAll(others); }

    private int slot(int index) {
        int slot = head + index;
        return slot >= items.length ? slot - items.length : slot < 0 ? slot + items.length : slot;
    }
    private void grow(int needed) {
        int old = items.length, more = Math.max(old < 64 ? old + 2 : old / 2, needed);
        items = Vm.slice(items, 0, old + more);
        if (head + size < old) return;
        System.arraycopy(items, head, items, head + more, old - head);
        Arrays.fill(items, head, head + more, null);
        head += more;
    }
    /** Closes the gap from the nearer end. True if that moved the later items. */
    private boolean delete(int slot) {
        int index = Math.floorMod(slot - head, items.length);
        if (index >= size) throw Vm.decline("removing through the iterator of an ArrayDeque that has changed");
        boolean movesLater = index >= size - index - 1;
        if (movesLater) for (; index < size - 1; index++) items[slot(index)] = items[slot(index + 1)];
        else for (; index > 0; index--) items[slot(index)] = items[slot(index - 1)];
        if (movesLater) pollLast(); else poll();
        return movesLater;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean add(E item) {
        if (item == null) throw new NullPointerException();
        items[slot(size)] = item;
        if (++size == items.length) grow(1);
        return true;
    }
    public void addLast(E item) { add(item); }
    public void addFirst(E item) {
        if (item == null) throw new NullPointerException();
        items[head = slot(-1)] = item;
        if (++size == items.length) grow(1);
    }
    public boolean addAll(Collection<? extends E> others) {
        int needed = size + Objects.required(others, "size").size() + 1 - items.length;
        if (needed > 0) grow(needed);
        for (Object other : others.toArray()) add((E) other);
        return !others.isEmpty();
    }
    public E peek() { return (E) items[head]; }
    public E peekLast() { return (E) items[slot(size - 1)]; }
    public E poll() {
        if (size == 0) return null;
        E item = (E) items[head];
        items[head] = null;
        head = slot(1);
        size--;
        return item;
    }
    public E pollLast() {
        E item = peekLast();
        if (size > 0) items[slot(--size)] = null;
        return item;
    }
    public boolean removeIf(Predicate<? super E> test) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(test)) return false;
        while (size > 0) pollLast();
        kept.forEach(this::add);
        return true;
    }
    public void clear() { Arrays.fill(items, null); head = size = 0; }
    public void forEach(Consumer<? super E> action) {
        int tail = slot(size);
        for (E item : this) action.accept(item);
        if (slot(size) != tail) throw new ConcurrentModificationException();
    }
    public ArrayDeque<E> clone() {
        ArrayDeque<E> twin = (ArrayDeque<E>) copy();
        twin.items = items.clone();
        return twin;
    }
    public Iterator<E> iterator() { return walk(head, 1); }
    public Iterator<E> descendingIterator() { return walk(slot(size - 1), -1); }
    private Iterator<E> walk(int start, int step) {
        return new Iterator<E>() {
            int slot = start, left = size, last = -1;
            public boolean hasNext() { return left > 0; }
            public E next() {
                if (left-- <= 0) throw new NoSuchElementException();
                E item = (E) items[last = slot];
                if (item == null) throw new ConcurrentModificationException();
                slot = (slot + step + items.length) % items.length;
                return item;
            }
            public void remove() {
                if (last < 0) throw new IllegalStateException();
                if (delete(last) == step > 0) slot = last;
                last = -1;
            }
        };
    }
}

public class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {
    private Object[] items = new Object[11];
    private int size, changes;
    private final Comparator<? super E> order;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }
    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }
    public PriorityQueue(Collection<? extends E> others) {
        boolean isHeap = others instanceof PriorityQueue, isSorted = others instanceof SortedSet;
        order = isHeap ? ((PriorityQueue<E>) others).order : isSorted ? ((SortedSet<E>) others).comparator() : null;
        fill(others.toArray(), !isHeap && !isSorted);
    }

    private void fill(Object[] all, boolean needsOrder) {
        for (Object item : all) Objects.requireNonNull(item);
        items = Vm.slice(all, 0, all.length + 1);
        size = all.length;
        for (int index = size / 2 - 1; needsOrder && index >= 0; index--) sink(index, items[index]);
    }
    private void rise(int index, Object item) {
        if (order == null) item = (Comparable<?>) item;
        for (int parent; index > 0 && Sorting.compare(order, item, items[parent = (index - 1) >> 1]) < 0; index = parent) {
            items[index] = items[parent];
        }
        items[index] = item;
    }
    private void sink(int index, Object item) {
        for (int child; (child = 2 * index + 1) < size; index = child) {
            if (child + 1 < size && Sorting.compare(order, items[child], items[child + 1]) > 0) child++;
            if (Sorting.compare(order, item, items[child]) <= 0) break;
            items[index] = items[child];
        }
        items[index] = item;
    }
    /** Fills the gap with the last item, and gives that item if it rose above the gap. */
    private E delete(int index) {
        E moved = (E) items[--size];
        items[size] = null;
        changes++;
        if (index == size) return null;
        sink(index, moved);
        if (items[index] != moved) return null;
        rise(index, moved);
        return items[index] == moved ? null : moved;
    }
    private boolean deleteFirst(Predicate<Object> test) {
        int index = 0;
        while (index < size && !test.test(items[index])) index++;
        if (index == size) return false;
        delete(index);
        return true;
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return order; }
    public E peek() { return (E) items[0]; }
    public E poll() {
        E top = peek();
        if (top != null) delete(0);
        return top;
    }
    public boolean add(E item) {
        if (item == null) throw new NullPointerException();
        if (size == items.length) items = Vm.slice(items, 0, 2 * size);
        changes++;
        rise(size, item);
        size++;
        return true;
    }
    public boolean addAll(Collection<? extends E> others) {
        if (others == this) throw new IllegalArgumentException();
        return super.addAll(Objects.requireNonNull(others));
    }
    public boolean remove(Object wanted) { return wanted != null && deleteFirst(wanted::equals); }
    public boolean removeIf(Predicate<? super E> test) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(test)) return false;
        changes++;
        fill(kept.toArray(), true);
        return true;
    }
    public void clear() { changes++; fill(new Object[0], false); }
    public Object[] toArray() { return Vm.slice(items, 0, size); }
    public Iterator<E> iterator() {
        return new Iterator<E>() {
            int index, known = changes;
            E last;
            /** Those that a removal moved behind the cursor. They come last. */
            final LinkedList<E> passed = new LinkedList<>();
            boolean isLate;
            public boolean hasNext() { return index < size || !passed.isEmpty(); }
            public E next() {
                if (known != changes) throw new ConcurrentModificationException();
                isLate = index >= size;
                return last = isLate ? passed.remove() : (E) items[index++];
            }
            public void remove() {
                if (known++ != changes) throw new ConcurrentModificationException();
                if (last == null) throw new IllegalStateException();
                E moved = isLate ? null : delete(index - 1);
                if (isLate) deleteFirst(item -> item == last);
                else if (moved == null) index--;
                else passed.add(moved);
                last = null;
            }
        };
    }
}
