package java.util;

//each E: NoSuchElementException, ConcurrentModificationException;
public class $E extends RuntimeException {
    public $E() {}
    public $E(String message) { super(message); }
}
//end

public class EmptyStackException extends RuntimeException {}

public final class Objects {
    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static boolean deepEquals(Object a, Object b) { return equals(Arrays.nested(a), Arrays.nested(b)); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object value) { return String.valueOf(value); }
    public static String toString(Object value, String otherwise) { return value == null ? otherwise : value.toString(); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }
    // The language calls the first of these.
    public static <T> T requireNonNull(T value) { return requireNonNull(value, null); }
    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }
    public static <T> T requireNonNullElse(T value, T otherwise) { return value != null ? value : requireNonNull(otherwise, "defaultObj"); }
    /** Fails in the JDK's words, which name the first method that it would have called. */
    static <C> C required(C collection, String method) {
        if (collection != null) return collection;
        throw new NullPointerException("Cannot invoke \"java.util.Collection." + method + "()\" because \"c\" is null");
    }
    private Objects() {}
}

public final class Optional<T> {
    private final T value;
    private Optional(T value) { this.value = value; }
    public static <T> Optional<T> empty() { return new Optional<>(null); }
    public static <T> Optional<T> of(T value) { return new Optional<>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return new Optional<>(value); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { return orElseThrow(); }
    public T orElse(T otherwise) { return value != null ? value : otherwise; }
    public T orElseGet(Supplier<? extends T> otherwise) { return value != null ? value : otherwise.get(); }
    public T orElseThrow() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    public Optional<T> filter(Predicate<? super T> keeps) { return value == null || keeps.test(value) ? this : empty(); }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) { return new Optional<>(value == null ? null : change.apply(value)); }
    public boolean equals(Object other) { return other instanceof Optional<?> optional && Objects.equals(value, optional.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}

//each N P B: Int int Integer, Long long Long, Double double Double;
public final class Optional$N {
    private final Optional<$B> boxed;
    Optional$N($B value) { boxed = Optional.ofNullable(value); }
    public static Optional$N empty() { return new Optional$N(null); }
    public static Optional$N of($P value) { return new Optional$N(value); }
    public boolean isPresent() { return boxed.isPresent(); }
    public boolean isEmpty() { return boxed.isEmpty(); }
    public $P getAs$N() { return boxed.get(); }
    public $P orElseThrow() { return boxed.get(); }
    public $P orElse($P otherwise) { return boxed.orElse(otherwise); }
    public $P orElseGet($NSupplier otherwise) { return boxed.orElseGet(otherwise::getAs$N); }
    public void ifPresent($NConsumer action) { boxed.ifPresent(action::accept); }
    public boolean equals(Object other) { return other instanceof Optional$N optional && boxed.equals(optional.boxed); }
    public int hashCode() { return boxed.hashCode(); }
    public String toString() { return boxed.toString().replace("Optional", "Optional$N"); }
}
//end

public final class StringJoiner {
    private final StringBuilder text = new StringBuilder();
    private final String separator, before, after;
    private boolean hasParts;
    public StringJoiner(CharSequence separator) { this(separator, "", ""); }
    public StringJoiner(CharSequence separator, CharSequence before, CharSequence after) {
        this.separator = separator.toString();
        this.before = before.toString();
        this.after = after.toString();
    }
    public StringJoiner add(CharSequence part) {
        (hasParts ? text.append(separator) : text).append(part);
        hasParts = true;
        return this;
    }
    public int length() { return toString().length(); }
    public String toString() { return before + text + after; }
}

/** The generator that the JDK's documentation specifies, so that a seed gives the same numbers. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private long state;
    public Random() { this(Double.doubleToLongBits(Math.random())); }
    public Random(long seed) { state = seed ^ MULTIPLIER; }
    public final void setSeed(long seed) { state = seed ^ MULTIPLIER; }
    private int draw(int bits) { return (int) ((state = state * MULTIPLIER + 11) << 16 >>> 64 - bits); }
    public final int nextInt() { return draw(32); }
    public final long nextLong() { return ((long) draw(32) << 32) + draw(32); }
    public final boolean nextBoolean() { return draw(1) == 1; }
    public final double nextDouble() { return (((long) draw(26) << 27) + draw(27)) / (double) (1L << 53); }
    public final int nextInt(int end) {
        if (end <= 0) throw new IllegalArgumentException("bound must be positive");
        if (Integer.bitCount(end) == 1) return (int) ((long) end * draw(31) >> 31);
        while (true) {
            int drawn = draw(31);
            if (drawn - drawn % end + (end - 1) >= 0) return drawn % end;
        }
    }
}
