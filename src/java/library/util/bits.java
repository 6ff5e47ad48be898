package java.util;

public class BitSet implements Cloneable, Serializable {
    private long[] words;
    /** It was given its size, which a clone then keeps. */
    private boolean isSized;

    public BitSet() { words = new long[1]; }
    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits - 1 >> 6) + 1];
        isSized = true;
    }
    public static BitSet valueOf(long[] words) {
        BitSet bits = new BitSet();
        bits.words = words;
        bits.words = bits.toLongArray();
        return bits;
    }

    private static int checked(int bit, String name) {
        if (bit < 0) throw new IndexOutOfBoundsException(name + " < 0: " + bit);
        return bit;
    }
    private static void checkRange(int start, int end) {
        if (checked(start, "fromIndex") > checked(end, "toIndex")) throw new IndexOutOfBoundsException("fromIndex: " + start + " > toIndex: " + end);
    }
    private long word(int at) { return at < words.length ? words[at] : 0; }
    private int used() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) used--;
        return used;
    }
    private void ensure(int count) {
        if (count <= words.length) return;
        words = Vm.slice(words, 0, Math.max(count, 2 * words.length));
        isSized = false;
    }

    public boolean get(int bit) { return (word(checked(bit, "bitIndex") >> 6) >> bit & 1) != 0; }
    public void flip(int bit) { ensure((checked(bit, "bitIndex") >> 6) + 1); words[bit >> 6] ^= 1L << bit; }
    public void set(int bit, boolean value) { if (get(bit) != value) flip(bit); }
    public void set(int bit) { set(bit, true); }
    public void clear(int bit) { set(bit, false); }
    public void set(int start, int end) { set(start, end, true); }
    public void clear(int start, int end) { set(start, end, false); }
    public void clear() { Arrays.fill(words, 0); }
    public void set(int start, int end, boolean value) {
        checkRange(start, end);
        for (int bit = (value ? end : Math.min(end, length())) - 1; bit >= start; bit--) set(bit, value);
    }
    public void flip(int start, int end) {
        checkRange(start, end);
        for (int bit = end - 1; bit >= start; bit--) flip(bit);
    }
    public void and(BitSet other) { for (int at = 0; at < words.length; at++) words[at] &= other.word(at); }
    public void andNot(BitSet other) { for (int at = 0; at < words.length; at++) words[at] &= ~other.word(at); }
    public void or(BitSet other) { ensure(other.used()); for (int at = 0; at < words.length; at++) words[at] |= other.word(at); }
    public void xor(BitSet other) { ensure(other.used()); for (int at = 0; at < words.length; at++) words[at] ^= other.word(at); }
    public boolean intersects(BitSet other) {
        for (int at = 0; at < words.length; at++) if ((words[at] & other.word(at)) != 0) return true;
        return false;
    }

    public int size() { return 64 * words.length; }
    public int length() { return isEmpty() ? 0 : 64 * used() - Long.numberOfLeadingZeros(words[used() - 1]); }
    public boolean isEmpty() { return used() == 0; }
    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }
    public int nextSetBit(int from) {
        long mask = -1L << checked(from, "fromIndex");
        for (int at = from >> 6; at < words.length; at++, mask = -1) {
            if ((words[at] & mask) != 0) return 64 * at + Long.numberOfTrailingZeros(words[at] & mask);
        }
        return -1;
    }
    public int nextClearBit(int from) {
        while (get(checked(from, "fromIndex"))) from++;
        return from;
    }
    public int previousSetBit(int from) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        from = Math.min(from, length());
        while (from >= 0 && !get(from)) from--;
        return from;
    }
    public IntStream stream() { return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1)); }
    public long[] toLongArray() { return Vm.slice(words, 0, used()); }
    public Object clone() {
        if (!isSized) words = toLongArray();
        BitSet twin = (BitSet) copy();
        twin.words = words.clone();
        return twin;
    }
    public boolean equals(Object other) { return other instanceof BitSet bits && Arrays.equals(toLongArray(), bits.toLongArray()); }
    public int hashCode() {
        long hash = 1234;
        for (int at = 0; at < words.length; at++) hash ^= words[at] * (at + 1);
        return Long.hashCode(hash);
    }
    public String toString() { return stream().mapToObj(bit -> "" + bit).collect(Collectors.joining(", ", "{", "}")); }
}
