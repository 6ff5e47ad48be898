package java.util;

public interface RandomAccess {}

abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    int size;
    /** Rises with each change of size, so that a loop over the list can notice. */
    int changes;

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean add(E item) { add(size, item); return true; }
    public boolean contains(Object wanted) { return indexOf(wanted) >= 0; }
    public Iterator<E> iterator() { return new Cursor<>(this, 0); }
    public ListIterator<E> listIterator(int index) { return new Cursor<>(this, position(index)); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public boolean addAll(int index, Collection<? extends E> others) {
        position(index);
        Object[] added = Objects.required(others, "toArray").toArray();
        for (Object item : added) add(index++, (E) item);
        return added.length > 0;
    }
    public List<E> subList(int start, int end) {
        if (start < 0) throw new IndexOutOfBoundsException("fromIndex = " + start);
        if (end > size()) throw new IndexOutOfBoundsException("toIndex = " + end);
        if (start > end) throw new IllegalArgumentException("fromIndex(" + start + ") > toIndex(" + end + ")");
        return new SubList<>(this, start, end - start);
    }
    public boolean equals(Object other) {
        if (!(other instanceof List<?> list) || list.size() != size()) return false;
        Iterator<?> others = list.iterator();
        for (E item : this) if (!Objects.equals(item, others.next())) return false;
        return true;
    }
    public int hashCode() {
        int hash = 1;
        for (E item : this) hash = 31 * hash + (item == null ? 0 : item.hashCode());
        return hash;
    }

    RuntimeException outside(int index) { return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size); }
    RuntimeException misplaced(int index) { return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size); }
    final int position(int index) {
        if (index < 0 || index > size()) throw misplaced(index);
        return index;
    }
    void expect(int known) { if (changes != known) throw new ConcurrentModificationException(); }
}

class Cursor<E> implements ListIterator<E> {
    final AbstractList<E> list;
    int index, known, last = -1;

    Cursor(AbstractList<E> list, int index) { this.list = list; this.index = index; known = list.changes; }
    public boolean hasNext() { return index != list.size; }
    public boolean hasPrevious() { return index != 0; }
    public int nextIndex() { return index; }
    public E next() {
        list.expect(known);
        if (index >= list.size) throw new NoSuchElementException();
        return list.get(last = index++);
    }
    public E previous() {
        list.expect(known);
        if (index == 0) throw new NoSuchElementException();
        return list.get(last = --index);
    }
    private int current() {
        if (last < 0) throw new IllegalStateException();
        list.expect(known);
        return last;
    }
    public void set(E item) { list.set(current(), item); }
    public void remove() { list.remove(index = current()); changed(); }
    public void add(E item) { list.expect(known); list.add(index++, item); changed(); }
    private void changed() { last = -1; known = list.changes; }
}

final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int start;

    SubList(AbstractList<E> whole, int start, int size) { this.whole = whole; this.start = start; this.size = size; changes = whole.changes; }
    void expect(int known) { whole.expect(known); }
    private int inWhole(int index) {
        if (index < 0 || index >= size) throw outside(index);
        expect(changes);
        return start + index;
    }
    private void resized(int by) { size += by; changes = whole.changes; }
    public int size() { expect(changes); return size; }
    public boolean isEmpty() { return size() == 0; }
    public Iterator<E> iterator() { return listIterator(0); }
    public E get(int index) { return whole.get(inWhole(index)); }
    public E set(int index, E item) { return whole.set(inWhole(index), item); }
    public void add(int index, E item) { whole.add(start + position(index), item); resized(1); }
    public E remove(int index) {
        E item = whole.remove(inWhole(index));
        resized(-1);
        return item;
    }
}

abstract class ArrayBackedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    Object[] items;

    public E get(int index) {
        if (index < 0 || index >= size) throw outside(index);
        return (E) items[index];
    }
    public E set(int index, E item) {
        E old = get(index);
        items[index] = item;
        return old;
    }
    public int indexOf(Object wanted) {
        if (wanted instanceof Integer) return Vm.findInteger(items, size, (Integer) wanted);
        for (int index = 0; index < size; index++) if (Objects.equals(wanted, items[index])) return index;
        return -1;
    }
    public Iterator<E> iterator() { return new ArrayCursor<>(this); }
    public Object[] toArray() {
        Object[] array = new Object[size];
        System.arraycopy(items, 0, array, 0, size);
        return array;
    }
}

/** The same as its parent, with fewer calls. */
final class ArrayCursor<E> extends Cursor<E> {
    ArrayCursor(ArrayBackedList<E> list) { super(list, 0); }
    public E next() {
        ArrayBackedList<E> own = (ArrayBackedList<E>) list;
        int at = index;
        if (own.changes != known || at >= own.size) return super.next();
        last = at;
        index = at + 1;
        return (E) own.items[at];
    }
}

abstract class GrowingList<E> extends ArrayBackedList<E> implements Cloneable {
    GrowingList(Object[] items, int size) { this.items = items; this.size = size; }
    static Object[] room(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        return new Object[capacity];
    }
    public void ensureCapacity(int capacity) {
        if (capacity > items.length) items = Vm.slice(items, 0, Math.max(capacity, grown()));
    }
    int grown() { return Math.max(items.length + items.length / 2, 10); }
    public void trimToSize() { changes++; }
    public boolean add(E item) {
        int at = size;
        if (at == items.length) ensureCapacity(at + 1);
        items[at] = item;
        size = at + 1;
        changes++;
        return true;
    }
    public void add(int index, E item) { open(index, 1); items[index] = item; }
    public boolean addAll(int index, Collection<? extends E> others) {
        Object[] added = Objects.required(others, "toArray").toArray();
        open(index, added.length);
        System.arraycopy(added, 0, items, index, added.length);
        return added.length > 0;
    }
    private void open(int index, int count) {
        if (index != size) position(index);
        ensureCapacity(size + count);
        if (index < size) System.arraycopy(items, index, items, index + count, size - index);
        size += count;
        changes++;
    }
    public E remove(int index) {
        E item = get(index);
        if (index < --size) System.arraycopy(items, index + 1, items, index, size - index);
        items[size] = null;
        changes++;
        return item;
    }
    public boolean remove(Object wanted) {
        int index = indexOf(wanted);
        if (index >= 0) remove(index);
        return index >= 0;
    }
    /** Tests every item before it removes any. */
    public boolean removeIf(Predicate<? super E> test) {
        int known = changes, end = size, count = 0;
        Object[] old = items, kept = new Object[old.length];
        for (int index = 0; index < end; index++) if (!test.test((E) old[index])) kept[count++] = old[index];
        expect(known);
        if (count == size) return false;
        items = kept;
        size = count;
        changes++;
        return true;
    }
    public void clear() { Arrays.fill(items, 0, size, null); size = 0; changes++; }
    public void forEach(Consumer<? super E> action) {
        int known = changes;
        for (int index = 0; changes == known && index < size; index++) action.accept((E) items[index]);
        expect(known);
    }
    public void replaceAll(UnaryOperator<E> change) { super.replaceAll(change); changes++; }
    public void sort(Comparator<? super E> order) {
        int known = changes;
        Arrays.sort((E[]) items, 0, size, order);
        expect(known);
        changes++;
    }
    public Object clone() {
        GrowingList<E> twin = (GrowingList<E>) copy();
        twin.items = toArray();
        return twin;
    }
}

public class ArrayList<E> extends GrowingList<E> {
    public ArrayList() { super(new Object[4], 0); }
    public ArrayList(int capacity) { super(room(capacity), 0); }
    public ArrayList(Collection<? extends E> others) { super(Objects.required(others, "toArray").toArray(), 0); size = items.length; }
}

public class Vector<E> extends GrowingList<E> {
    public Vector() { this(10); }
    public Vector(int capacity) { super(room(capacity), 0); }
    public Vector(Collection<? extends E> others) { super(Objects.required(others, "toArray").toArray(), 0); size = items.length; }
    int grown() { return 2 * items.length; }
    RuntimeException outside(int index) {
        String message = index < 0 ? "Index " + index + " out of bounds for length " + items.length : "Array index out of range: " + index;
        return new ArrayIndexOutOfBoundsException(message);
    }
    RuntimeException misplaced(int index) { throw Vm.decline("a Vector's exception for position " + index); }
    public void addElement(E item) { add(item); }
    public boolean removeElement(Object wanted) { changes++; return remove(wanted); }
    public E elementAt(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index + " >= " + size);
        return get(index);
    }
    public E firstElement() { return iterator().next(); }
    public E lastElement() { return listIterator(size).previous(); }
}

public class Stack<E> extends Vector<E> {
    public boolean empty() { return size == 0; }
    public E push(E item) { add(item); return item; }
    public E pop() { peek(); return remove(size - 1); }
    public E peek() {
        if (size == 0) throw new EmptyStackException();
        return (E) items[size - 1];
    }
    public int search(Object wanted) { return contains(wanted) ? size - lastIndexOf(wanted) : -1; }
}

/** What `Arrays.asList` gives. */
class FixedList<E> extends ArrayBackedList<E> {
    FixedList(Object[] items) { this.items = items; size = items.length; }
    RuntimeException outside(int index) { return new ArrayIndexOutOfBoundsException(super.outside(index).getMessage()); }
    public boolean remove(Object wanted) { return removeIf(item -> Objects.equals(wanted, item)); }
    public boolean removeIf(Predicate<? super E> test) {
        for (E item : this) if (test.test(item)) throw new UnsupportedOperationException("remove");
        return false;
    }
    public void clear() { if (size > 0) remove(0); }
}

/** What `List.of` gives. */
final class ImmutableList<E> extends FixedList<E> {
    private final boolean takesNull;
    ImmutableList(Object[] items, boolean takesNull) {
        super(items);
        this.takesNull = takesNull;
        if (!takesNull) for (Object item : items) Objects.requireNonNull(item);
    }
    RuntimeException outside(int index) {
        return takesNull || size == 0 || size > 2 ? super.outside(index) : new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
    }
    public int indexOf(Object wanted) { return super.indexOf(takesNull ? wanted : Objects.requireNonNull(wanted)); }
    public E set(int index, E item) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
    public boolean remove(Object wanted) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> test) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public void replaceAll(UnaryOperator<E> change) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}

/** What `nCopies`, `singletonList` and `emptyList` give. */
final class CopiesList<E> extends FixedList<E> {
    CopiesList(int count, E item) { super(new Object[count]); Arrays.fill(items, item); }
    RuntimeException outside(int index) { return size == 0 ? new IndexOutOfBoundsException("Index: " + index) : misplaced(index); }
    public E set(int index, E item) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { if (size > 1) super.sort(order); }
}
