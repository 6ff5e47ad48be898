package java.util.stream;

/** Hands each item on, until the receiver answers false. It then answers false itself. */
interface Source<T> { boolean send(Predicate<? super T> receiver); }

public final class Stream<T> {
    private Source<T> source;
    /** Null once a stage may have changed it. As in the JDK, `count` then runs no stage. */
    private LongSupplier size;

    Stream(Source<T> source, LongSupplier size) { this.source = source; this.size = size; }
    static <T> Stream<T> over(Collection<? extends T> items) {
        Source<T> source = receiver -> {
            for (T item : items) if (!receiver.test(item)) return false;
            return true;
        };
        return new Stream<>(source, items::size);
    }
    private Source<T> take() {
        if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
        Source<T> taken = source;
        source = null;
        return taken;
    }
    /** `stage` makes the receiver for this stream, from that for the next. */
    private <R> Stream<R> then(LongSupplier size, Function<Predicate<? super R>, Predicate<T>> stage) {
        Source<T> taken = take();
        return new Stream<>(receiver -> taken.send(stage.apply(receiver)), size);
    }

    public static <T> Stream<T> empty() { return of(); }
    public static <T> Stream<T> of(T... items) { return over(Arrays.asList(items)); }
    public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        Source<? extends T> a = first.take(), b = second.take();
        return new Stream<>(receiver -> a.send(receiver) && b.send(receiver), null);
    }
    public static <T> Stream<T> generate(Supplier<? extends T> next) { return Stream.iterate(0, it -> it).map(it -> next.get()); }
    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) { return iterate(first, item -> true, next); }
    public static <T> Stream<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Source<T> source = receiver -> {
            for (T item = first; goesOn.test(item); item = next.apply(item)) if (!receiver.test(item)) return false;
            return true;
        };
        return new Stream<>(source, null);
    }

    public Stream<T> filter(Predicate<? super T> keeps) { return then(null, next -> item -> !keeps.test(item) || next.test(item)); }
    public <R> Stream<R> map(Function<? super T, ? extends R> change) { return then(size, next -> item -> next.test(change.apply(item))); }
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
        return then(null, next -> item -> {
            Stream<? extends R> inner = expand.apply(item);
            return inner == null || inner.take().send(next);
        });
    }
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) { return new IntStream(flatMap(item -> expand.apply(item).boxed())); }
    public IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(map(change::applyAsInt)); }
    public LongStream mapToLong(ToLongFunction<? super T> change) { return new LongStream(map(change::applyAsLong)); }
    public Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    public Stream<T> peek(Consumer<? super T> action) { return map(item -> { action.accept(item); return item; }); }
    public Stream<T> sorted() { return sorted(null); }
    public Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> unsorted = new Stream<>(take(), null);
        return new Stream<>(receiver -> {
            List<T> items = unsorted.gather();
            items.sort(order);
            return Stream.<T>over(items).source.send(receiver);
        }, size);
    }
    public Stream<T> skip(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        long[] seen = {0};
        return filter(item -> seen[0]++ >= count);
    }
    public Stream<T> limit(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        Source<T> taken = take();
        return new Stream<>(receiver -> {
            long[] left = {count};
            boolean[] goesOn = {true};
            if (count > 0) taken.send(item -> (goesOn[0] = receiver.test(item)) && --left[0] > 0);
            return goesOn[0];
        }, null);
    }

    public boolean allMatch(Predicate<? super T> test) { return take().send(test); }
    public boolean noneMatch(Predicate<? super T> test) { return allMatch(item -> !test.test(item)); }
    public boolean anyMatch(Predicate<? super T> test) { return !noneMatch(test); }
    public void forEach(Consumer<? super T> action) { allMatch(item -> { action.accept(item); return true; }); }
    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public Optional<T> findFirst() { return limit(1).reduce((first, second) -> first); }
    public Optional<T> findAny() { return findFirst(); }
    public Optional<T> max(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
    public Optional<T> min(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }
    public long count() {
        if (size == null) return reduce(0L, (count, item) -> count + 1, null);
        take();
        return size.getAsLong();
    }
    public Optional<T> reduce(BinaryOperator<T> combine) {
        List<T> result = new ArrayList<>();
        forEach(item -> result.add(result.isEmpty() ? item : combine.apply(result.remove(0), item)));
        return result.isEmpty() ? Optional.empty() : Optional.of(result.get(0));
    }
    public T reduce(T first, BinaryOperator<T> combine) { return reduce(first, combine, null); }
    public <U> U reduce(U first, BiFunction<U, ? super T, U> combine, BinaryOperator<U> merge) {
        Object[] result = {first};
        forEach(item -> result[0] = combine.apply((U) result[0], item));
        return (U) result[0];
    }
    public <R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> merge) {
        R result = start.get();
        forEach(item -> add.accept(result, item));
        return result;
    }
    public <R, A> R collect(Collector<? super T, A, R> collector) { return collector.finish.apply(collect(collector.start, collector.add, null)); }
    List<T> gather() { return collect(ArrayList<T>::new, List::add, null); }
    @Since16 public List<T> toList() { return new ImmutableList<>(toArray(), true); }
    public Object[] toArray() { return gather().toArray(); }
    public <A> A[] toArray(IntFunction<A[]> make) {
        List<T> items = gather();
        return items.toArray(make.apply(items.size()));
    }
}

//each N P B: Int int Integer, Long long Long;
public final class $NStream {
    private final Stream<$B> items;
    $NStream(Stream<$B> items) { this.items = items; }
    public static $NStream empty() { return of(); }
    public static $NStream of($P... values) { return Arrays.stream(values); }
    public static $NStream range($P start, $P end) { return start < end ? rangeClosed(start, end - 1) : rangeClosed(1, 0); }
    public static $NStream rangeClosed($P first, $P last) {
        Source<$B> source = receiver -> {
            for ($P value = first; value < last; value++) if (!receiver.test(value)) return false;
            return first > last || receiver.test(last);
        };
        return new $NStream(new Stream<>(source, () -> Math.max((long) last - first + 1, 0)));
    }
    public static $NStream concat($NStream first, $NStream second) { return new $NStream(Stream.concat(first.items, second.items)); }
    public static $NStream generate($NSupplier next) { return new $NStream(Stream.generate(next::getAs$N)); }
    public static $NStream iterate($P first, $NUnaryOperator next) { return iterate(first, value -> true, next); }
    public static $NStream iterate($P first, $NPredicate goesOn, $NUnaryOperator next) {
        return new $NStream(Stream.<$B>iterate(first, goesOn::test, next::applyAs$N));
    }
    public Stream<$B> boxed() { return items; }
    public <U> Stream<U> mapToObj($NFunction<? extends U> change) { return items.map(change::apply); }
    public $NStream map($NUnaryOperator change) { return items.mapTo$N(change::applyAs$N); }
    public $NStream filter($NPredicate keeps) { return new $NStream(items.filter(keeps::test)); }
    public $NStream flatMap($NFunction<? extends $NStream> expand) { return new $NStream(items.flatMap(value -> expand.apply(value).boxed())); }
    public $NStream peek($NConsumer action) { return new $NStream(items.peek(action::accept)); }
    public $NStream distinct() { return new $NStream(items.distinct()); }
    public $NStream sorted() { return new $NStream(items.sorted()); }
    public $NStream limit(long count) { return new $NStream(items.limit(count)); }
    public $NStream skip(long count) { return new $NStream(items.skip(count)); }
    public void forEach($NConsumer action) { items.forEach(action::accept); }
    public void forEachOrdered($NConsumer action) { forEach(action); }
    public boolean allMatch($NPredicate test) { return items.allMatch(test::test); }
    public boolean anyMatch($NPredicate test) { return items.anyMatch(test::test); }
    public boolean noneMatch($NPredicate test) { return items.noneMatch(test::test); }
    public long count() { return items.count(); }
    public $P sum() { return reduce(0, $B::sum); }
    public $P reduce($P first, $NBinaryOperator combine) { return items.reduce(first, combine::applyAs$N); }
    public Optional$N reduce($NBinaryOperator combine) { return new Optional$N(items.reduce(combine::applyAs$N).orElse(null)); }
    public Optional$N max() { return reduce($B::max); }
    public Optional$N min() { return reduce($B::min); }
    public Optional$N findFirst() { return new Optional$N(items.findFirst().orElse(null)); }
    public Optional$N findAny() { return findFirst(); }
    public OptionalDouble average() {
        $P[] values = toArray();
        long sum = 0;
        for ($P value : values) sum += value;
        return values.length == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) sum / values.length);
    }
    public <R> R collect(Supplier<R> start, Obj$NConsumer<R> add, BiConsumer<R, R> merge) { return items.collect(start, add::accept, merge); }
    public $P[] toArray() {
        List<$B> all = items.gather();
        $P[] values = new $P[all.size()];
        for (int at = 0; at < values.length; at++) values[at] = all.get(at);
        return values;
    }
//only int:
    public LongStream mapToLong(IntToLongFunction change) { return items.mapToLong(change::applyAsLong); }
    public LongStream asLongStream() { return mapToLong(value -> value); }
//only long:
    public IntStream mapToInt(LongToIntFunction change) { return items.mapToInt(change::applyAsInt); }
//all:
}
//end

public final class Collector<T, A, R> {
    final Supplier<A> start;
    final BiConsumer<A, T> add;
    final Function<A, R> finish;
    Collector(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        this.start = start;
        this.add = add;
        this.finish = finish;
    }
}

public final class Collectors {
    private static <T, A, R> Collector<T, ?, R> of(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        return new Collector<T, A, R>(start, add, finish);
    }
    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> start) {
        return of(start, (all, item) -> all.add(item), all -> all);
    }
    public static <T> Collector<T, ?, List<T>> toList() { return toCollection(ArrayList::new); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return collectingAndThen(Collectors.<T>toList(), List::copyOf); }
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return collectingAndThen(Collectors.<T>toSet(), Set::copyOf); }
    public static <T> Collector<T, ?, Long> counting() { return summingLong(item -> 1); }
//each N P B: Int int Integer, Long long Long;
    public static <T> Collector<T, ?, $B> summing$N(To$NFunction<? super T> amount) {
        return of(() -> new $P[1], (sum, item) -> sum[0] += amount.applyAs$N(item), sum -> sum[0]);
    }
//end
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence separator) { return joining(separator, "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence separator, CharSequence before, CharSequence after) {
        return of(() -> new StringJoiner(separator, before, after), StringJoiner::add, StringJoiner::toString);
    }
    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
        return of(next.start, (all, item) -> next.add.accept(all, change.apply(item)), next.finish);
    }
    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finish) {
        return new Collector<>(first.start, first.add, first.finish.andThen(finish));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>, Map<K, U>>of(HashMap::new, (map, item) -> {
            K name = key.apply(item);
            U added = Objects.requireNonNull(value.apply(item)), old = map.putIfAbsent(name, added);
            if (old != null) throw new IllegalStateException("Duplicate key " + name + " (attempted merging values " + old + " and " + added + ")");
        }, map -> map);
    }
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return toMap(key, value, merge, HashMap::new);
    }
    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> start) {
        return of(start, (map, item) -> map.merge(key.apply(item), value.apply(item), merge), map -> map);
    }
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) { return groupingBy(key, toList()); }
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return groupingBy(key, HashMap::new, next);
    }
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key, Supplier<M> start, Collector<? super T, A, D> next) {
        // The map holds each group's accumulator until the end.
        return Collectors.<T, Map, M>of(start::get, (map, item) -> {
            K name = Objects.requireNonNull(key.apply(item), "element cannot be mapped to a null key");
            next.add.accept((A) map.computeIfAbsent(name, absent -> next.start.get()), item);
        }, map -> {
            map.replaceAll((name, group) -> next.finish.apply((A) group));
            return (M) map;
        });
    }
    private Collectors() {}
}
