package java.lang;

abstract class AbstractStringBuilder implements CharSequence, Serializable {
    // The machine knows that this is the first field.
    char[] chars = new char[16];
    int size;

    public int length() { return size; }
    @Since15 public boolean isEmpty() { return size == 0; }
    public String toString() { return new String(chars, 0, size); }
    public char charAt(int index) { return chars[checked(index)]; }
    public void setCharAt(int index, char unit) { chars[checked(index)] = unit; }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public String substring(int start) { return substring(start, size); }
    public String substring(int start, int end) {
        checkRange(start, end);
        return new String(chars, start, end - start);
    }
    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        if (length > size) splice(size, size, new char[length - size]);
        size = length;
    }

    final int checked(int index) {
        if (index < 0 || index >= size) throw new StringIndexOutOfBoundsException("index " + index + ", length " + size);
        return index;
    }
    final void checkRange(int start, int end) {
        if (start < 0 || start > end || end > size) {
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + size);
        }
    }
    final void splice(int start, int end, char[] units) {
        int grown = size + units.length - (end - start);
        if (grown > chars.length) chars = Vm.slice(chars, 0, Math.max(grown, 2 * chars.length));
        if (end < size) System.arraycopy(chars, end, chars, start + units.length, size - end);
        System.arraycopy(units, 0, chars, start, units.length);
        size = grown;
    }
}

//each B: StringBuilder, StringBuffer;
public final class $B extends AbstractStringBuilder implements Comparable<$B> {
    public $B() {}
    public $B(int capacity) { chars = new char[capacity]; }
    public $B(String text) { splice(0, 0, text.chars); }
    public $B(CharSequence text) { this(text.toString()); }
    public int compareTo($B other) { return toString().compareTo(other.toString()); }

    public $B append(String text) {
        splice(size, size, (text == null ? "null" : text).chars);
        return this;
    }
    public $B append(char unit) {
        if (size == chars.length) chars = Vm.slice(chars, 0, 2 * size + 2);
        chars[size++] = unit;
        return this;
    }
    public $B append(int value) { return value >= 0 && value < 10 ? append((char) ('0' + value)) : append("" + value); }
    public $B append(long value) { return append("" + value); }
    public $B append(float value) { return append("" + value); }
    public $B append(double value) { return append("" + value); }
    public $B append(boolean value) { return append("" + value); }
    public $B append(Object value) { return append("" + value); }
    public $B append(CharSequence value) { return append("" + value); }
    public $B append(char[] units) { return append(new String(units)); }

    public $B insert(int at, String text) {
        if (at < 0 || at > size) throw new StringIndexOutOfBoundsException("offset " + at + ", length " + size);
        splice(at, at, (text == null ? "null" : text).chars);
        return this;
    }
    public $B insert(int at, char value) { return insert(at, "" + value); }
    public $B insert(int at, int value) { return insert(at, "" + value); }
    public $B insert(int at, long value) { return insert(at, "" + value); }
    public $B insert(int at, float value) { return insert(at, "" + value); }
    public $B insert(int at, double value) { return insert(at, "" + value); }
    public $B insert(int at, boolean value) { return insert(at, "" + value); }
    public $B insert(int at, Object value) { return insert(at, "" + value); }
    public $B insert(int at, char[] units) { return insert(at, new String(units)); }

    public $B deleteCharAt(int index) { return delete(checked(index), index + 1); }
    public $B delete(int start, int end) { return replace(start, end, ""); }
    public $B replace(int start, int end, String text) {
        checkRange(start, Math.min(end, size));
        splice(start, Math.min(end, size), text.chars);
        return this;
    }
    public $B reverse() {
        for (int left = 0, right = size - 1; left < right; left++, right--) {
            char unit = chars[left];
            if (unit >> 11 == 27 || chars[right] >> 11 == 27) throw Vm.decline("reversing a surrogate pair");
            chars[left] = chars[right];
            chars[right] = unit;
        }
        return this;
    }
}
//end
