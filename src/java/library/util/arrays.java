package java.util;

public final class Arrays {
    private static void checkRange(int length, int start, int end) {
        if (start > end) throw new IllegalArgumentException("fromIndex(" + start + ") > toIndex(" + end + ")");
        if (start < 0 || end > length) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (start < 0 ? start : end));
    }
    private static <A> A present(A array, String name) {
        if (array == null) throw new NullPointerException("Cannot read the array length because \"" + name + "\" is null");
        return array;
    }
    private static <A> A range(A array, int start, int end) {
        if (start > end) throw new IllegalArgumentException(start + " > " + end);
        // An empty copy fails as a full one would.
        int length = Vm.length(present(array, "original"));
        A copy = Vm.slice(array, length, end - start);
        System.arraycopy(array, start, copy, 0, Math.min(length - start, end - start));
        return copy;
    }

//each P B: boolean Boolean, byte Byte, short Short, char Character, int Integer, long Long, float Float,
// double Double, Object Objects;
    public static void fill($P[] array, $P value) { fill(array, 0, present(array, "a").length, value); }
    public static void fill($P[] array, int start, int end, $P value) {
        checkRange(array.length, start, end);
        if (start == end) return;
        array[start] = value;
        Vm.spread(array, start, end);
    }
    public static int hashCode($P[] array) {
        if (array == null) return 0;
        int hash = 1;
        for ($P item : array) hash = 31 * hash + $B.hashCode(item);
        return hash;
    }
    public static String toString($P[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int at = 0; at < array.length; at++) (at == 0 ? text : text.append(", ")).append(array[at]);
        return text.append(']').toString();
    }
//only boolean byte short char int long float double:
    public static $P[] copyOf($P[] array, int length) { return Vm.slice(present(array, "original"), 0, length); }
    public static $P[] copyOfRange($P[] array, int start, int end) { return range(array, start, end); }
    public static boolean equals($P[] a, $P[] b) { return a == b || a != null && b != null && Vm.haveSameBytes(a, b); }
//only byte short char int long:
    public static void sort($P[] array, int start, int end) { checkRange(array.length, start, end); Vm.sort(array, start, end); }
//only float double:
    public static void sort($P[] array, int start, int end) {
        checkRange(array.length, start, end);
        $B[] boxes = new $B[end - start];
        setAll(boxes, at -> array[start + at]);
        sort(boxes);
        for (int at = start; at < end; at++) array[at] = boxes[at - start];
    }
//only byte short char int long float double:
    public static void sort($P[] array) { sort(array, 0, present(array, "a").length); }
    public static int binarySearch($P[] array, $P key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch($P[] array, int start, int end, $P key) {
        checkRange(array.length, start, end);
        return Sorting.search(start, end, at -> $B.compare(array[at], key));
    }
//end

//each N P F: Int int IntUnaryOperator, Long long IntToLongFunction, Double double IntToDoubleFunction;
    public static void setAll($P[] array, $F make) { for (int at = 0; at < array.length; at++) array[at] = make.applyAs$N(at); }
//only int long:
    public static $NStream stream($P[] array) { return stream(array, 0, present(array, "array").length); }
    public static $NStream stream($P[] array, int start, int end) {
        if (start < 0 || start > end || end > array.length) throw Vm.decline("a stream outside its array");
        return IntStream.range(start, end).boxed().mapTo$N(at -> array[at]);
    }
//end

    public static <T> List<T> asList(T... items) { return new FixedList<>(items); }
    public static <T> Stream<T> stream(T[] array) { return Stream.over(asList(array)); }
    public static <T> Stream<T> stream(T[] array, int start, int end) { return stream(array).limit(end).skip(start); }
    public static <T> T[] copyOf(T[] array, int length) { return Vm.slice(Objects.requireNonNull(array), 0, length); }
    public static <T> T[] copyOfRange(T[] array, int start, int end) { return range(Objects.requireNonNull(array), start, end); }
    public static <T> void setAll(T[] array, IntFunction<? extends T> make) { for (int at = 0; at < array.length; at++) array[at] = make.apply(at); }
    public static boolean equals(Object[] a, Object[] b) { return a == b || a != null && b != null && asList(a).equals(asList(b)); }
    public static int binarySearch(Object[] array, Object key) { return binarySearch(array, key, null); }
    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) { return Collections.binarySearch(asList(array), key, order); }
    public static void sort(Object[] array) { sort(array, null); }
    public static void sort(Object[] array, int start, int end) { sort(array, start, end, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sort(array, 0, array.length, order); }
    public static <T> void sort(T[] array, int start, int end, Comparator<? super T> order) {
        checkRange(array.length, start, end);
        Sorting.sort(array, start, end, order);
    }

    public static String deepToString(Object[] array) { return String.valueOf(nested(array)); }
    public static int deepHashCode(Object[] array) { return Objects.hashCode(nested(array)); }
    public static boolean deepEquals(Object[] a, Object[] b) { return Objects.equals(nested(a), nested(b)); }
    /** Arrays at any depth as lists, which print, hash and compare by their items. */
    static Object nested(Object value) {
        List<Object> items = new ArrayList<>();
//each P: boolean, byte, short, char, int, long, float, double, Object;
        if (value instanceof $P[] array) {
            for ($P item : array) items.add(nested(item));
            return items;
        }
//end
        return value;
    }
    private Arrays() {}
}

final class Sorting {
    /** The JDK sorts fewer items than this by insertion, and more by merging runs. */
    private static final int LEAST_MERGE = 32;

    /** A null order is the natural one. */
    static int compare(Comparator order, Object a, Object b) { return order == null ? ((Comparable) a).compareTo(b) : order.compare(a, b); }

    static int search(int start, int end, IntUnaryOperator signAt) {
        for (int last = end - 1; start <= last; ) {
            int middle = start + last >>> 1, sign = signAt.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) start = middle + 1; else last = middle - 1;
        }
        return -start - 1;
    }

    /**
     * Stable. A short range gets the JDK's very comparisons, so that even an order that contradicts
     * itself, such as `a > b ? 1 : -1`, gives the JDK's result. In a long one, such an order is declined.
     */
    static void sort(Object[] items, int start, int end, Comparator order) {
        merge(items, start, end, order);
        for (int at = start + 1; end - start >= LEAST_MERGE && at < end; at++) {
            int sign = Integer.signum(compare(order, items[at], items[at - 1]));
            if (sign < 0 || sign != -Integer.signum(compare(order, items[at - 1], items[at]))) {
                throw Vm.decline("sorting " + (end - start) + " items by a comparator that contradicts itself");
            }
        }
    }

    private static void merge(Object[] items, int start, int end, Comparator order) {
        if (end - start < LEAST_MERGE) {
            if (end - start > 1) insert(items, start, firstRun(items, start, end, order), end, order);
            return;
        }
        int right = start + end >>> 1;
        merge(items, start, right, order);
        merge(items, right, end, order);
        for (Object item : Vm.slice(items, start, right - start)) {
            while (right < end && compare(order, items[right], item) < 0) items[start++] = items[right++];
            items[start++] = item;
        }
    }

    /** Where the items stop rising, or stop falling; those that fall are turned round. */
    private static int firstRun(Object[] items, int start, int end, Comparator order) {
        boolean falls = compare(order, items[start + 1], items[start]) < 0;
        int next = start + 2;
        while (next < end && compare(order, items[next], items[next - 1]) < 0 == falls) next++;
        if (falls) Collections.reverse(Arrays.asList(items).subList(start, next));
        return next;
    }

    private static void insert(Object[] items, int start, int next, int end, Comparator order) {
        for (; next < end; next++) {
            Object item = items[next];
            int place = start;
            for (int limit = next; place < limit; ) {
                int middle = place + limit >>> 1;
                if (compare(order, item, items[middle]) < 0) limit = middle; else place = middle + 1;
            }
            System.arraycopy(items, place, items, place + 1, next - place);
            items[place] = item;
        }
    }
}
