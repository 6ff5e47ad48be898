package java.util.function;

public interface Supplier<T> { T get(); }
public interface BooleanSupplier { boolean getAsBoolean(); }
public interface Consumer<T> { void accept(T value); }
public interface BiConsumer<T, U> { void accept(T first, U second); }
public interface BiPredicate<T, U> { boolean test(T first, U second); }
public interface BiFunction<T, U, R> { R apply(T first, U second); }
public interface BinaryOperator<T> extends BiFunction<T, T, T> {}

public interface UnaryOperator<T> extends Function<T, T> {
    static <T> UnaryOperator<T> identity() { return value -> value; }
}

public interface Function<T, R> {
    R apply(T value);
    static <T> Function<T, T> identity() { return value -> value; }
    default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) { return value -> next.apply(apply(value)); }
    default <V> Function<V, R> compose(Function<? super V, ? extends T> first) { return value -> apply(first.apply(value)); }
}

public interface Predicate<T> {
    boolean test(T value);
    static <T> Predicate<T> not(Predicate<? super T> other) { return value -> !other.test(value); }
    default Predicate<T> negate() { return not(this); }
    default Predicate<T> and(Predicate<? super T> other) { return value -> test(value) && other.test(value); }
    default Predicate<T> or(Predicate<? super T> other) { return value -> test(value) || other.test(value); }
}

//each N P: Int int, Long long, Double double;
public interface $NSupplier { $P getAs$N(); }
public interface $NConsumer { void accept($P value); }
public interface $NPredicate { boolean test($P value); }
public interface $NFunction<R> { R apply($P value); }
public interface $NUnaryOperator { $P applyAs$N($P value); }
public interface $NBinaryOperator { $P applyAs$N($P first, $P second); }
public interface To$NFunction<T> { $P applyAs$N(T value); }
public interface To$NBiFunction<T, U> { $P applyAs$N(T first, U second); }
public interface Obj$NConsumer<T> { void accept(T first, $P second); }
//end

public interface IntToLongFunction { long applyAsLong(int value); }
public interface IntToDoubleFunction { double applyAsDouble(int value); }
public interface LongToIntFunction { int applyAsInt(long value); }
