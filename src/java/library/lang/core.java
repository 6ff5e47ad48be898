package java.lang;

public class Object {
    public Object() {}
    public boolean equals(Object other) { return this == other; }
    public int hashCode() { return Vm.identity(this); }
    public String toString() { return Vm.className(this) + "@" + Integer.toHexString(hashCode()); }
    public final Class<?> getClass() { return Class.of(this); }
    protected Object clone() throws CloneNotSupportedException {
        if (this instanceof Cloneable) return copy();
        throw new CloneNotSupportedException(Vm.className(this));
    }
    final native Object copy();
}

/** What only the machine can do: see machine/natives.rs. None of these checks its arguments. */
final class Vm {
    /** Ends the run as one that cannot be checked here. The result is only for `throw`. */
    static native Error decline(String what);
    static native void print(String text);
    static native int line();
    static native long nanoseconds();
    static native int identity(Object object);
    static native int classOf(Object object);
    static native String className(Object object);
    static native int length(Object array);
    static native <A> A slice(A array, int start, int length);
    static native void spread(Object array, int start, int end);
    static native void sort(Object array, int start, int end);
    static native boolean haveSameBytes(Object array, Object other);
    static native int findInteger(Object[] items, int count, int wanted);
    static native int hashText(String text);
    static native String fixed(double value, int places);
    static native double parseReal(String text);
    static native int floatBits(float value);
    static native int bitCount(long value);
    static native int leadingZeros(long value);
}

public final class Class<T> {
    private static final HashMap<Integer, Class<?>> KNOWN = new HashMap<>();
    private final String name;
    private Class(String name) { this.name = name; }
    static Class<?> of(Object object) {
        return KNOWN.computeIfAbsent(Vm.classOf(object), key -> new Class<>(Vm.className(object)));
    }
    public String getName() { return name; }
    public String getSimpleName() {
        if (name.startsWith("[")) throw Vm.decline("getSimpleName of an array");
        int start = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
        while (start < name.length() && Character.isDigit(name.charAt(start))) start++;
        return name.substring(start);
    }
    public String toString() { return "class " + name; }
}

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private String name;
    private int ordinal;
    Enum() {}
    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public final int compareTo(E other) { return ordinal - other.ordinal(); }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return Vm.identity(this); }
    public String toString() { return name; }
    /** For the `valueOf` of every enum. */
    static <C extends Enum<C>> C find(C[] constants, String name) {
        if (name == null) throw new NullPointerException("Name is null");
        for (C constant : constants) if (constant.name().equals(name)) return constant;
        String array = Vm.className(constants);
        String owner = array.substring(2, array.length() - 1).replace('$', '.');
        throw new IllegalArgumentException("No enum constant " + owner + "." + name);
    }
}

public final class System {
    public static final PrintStream out = new PrintStream();
    public static final PrintStream err = out;
    public static native void arraycopy(Object from, int start, Object to, int at, int count);
    public static native void exit(int status);
    public static long nanoTime() { return Vm.nanoseconds(); }
    public static long currentTimeMillis() { return 1_700_000_000_000L + Vm.nanoseconds() / 1_000_000; }
    public static int identityHashCode(Object object) { return object == null ? 0 : Vm.identity(object); }
    public static String lineSeparator() { return "\n"; }
    public static void gc() {}
    private System() {}
}

public interface Cloneable {}

public interface Runnable { void run(); }

public interface Comparable<T> { int compareTo(T other); }

public interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T item : this) action.accept(item); }
}
