package java.lang;

public abstract class Number implements Serializable {
    public abstract int intValue();
    public abstract long longValue();
    public abstract float floatValue();
    public abstract double doubleValue();
    public byte byteValue() { return (byte) intValue(); }
    public short shortValue() { return (short) intValue(); }
}

/** The machine makes most boxes itself, and knows that `value` is their only field. */
//each B T N W: Byte byte Byte 8, Short short Short 16, Integer int Int 32, Long long Long 64;
public final class $B extends Number implements Comparable<$B> {
    public static final int SIZE = $W, BYTES = $W / 8;
    public static final $T MIN_VALUE = ($T) (-1L << $W - 1), MAX_VALUE = ($T) ~(-1L << $W - 1);
    private final $T value;
    public $B($T value) { this.value = value; }
    public static $B valueOf($T value) { return value; }
    public static $B valueOf(String text) { return parse$N(text, 10); }
    public static $B valueOf(String text, int radix) { return parse$N(text, radix); }
    public static $T parse$N(String text) { return parse$N(text, 10); }
    public static $T parse$N(String text, int radix) { return ($T) Digits.parse(text, radix, $W); }
    public static String toString($T value) { return "" + value; }
    public static int compare($T a, $T b) { return $W < 32 ? (int) (a - b) : a < b ? -1 : a > b ? 1 : 0; }
    public static int hashCode($T value) { return (int) ($W < 64 ? value : value ^ value >>> 32); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo($B other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof $B && value == (($B) other).value; }
    public int hashCode() { return $W < 64 ? (int) value : hashCode(value); }
    public String toString() { return "" + value; }
//only int long:
    public static $T max($T a, $T b) { return a > b ? a : b; }
    public static $T min($T a, $T b) { return a < b ? a : b; }
    public static $T sum($T a, $T b) { return a + b; }
    public static int signum($T value) { return compare(value, 0); }
    public static int bitCount($T value) { return Vm.bitCount(value & -1L >>> 64 - $W); }
    public static int numberOfLeadingZeros($T value) { return Vm.leadingZeros(value & -1L >>> 64 - $W) - 64 + $W; }
    public static int numberOfTrailingZeros($T value) { return value == 0 ? $W : bitCount(~value & value - 1); }
    public static $T lowestOneBit($T value) { return value & -value; }
    public static $T highestOneBit($T value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static $T reverse($T value) {
        $T reversed = 0;
        for (int bit = 0; bit < $W; bit++) reversed = reversed << 1 | value >>> bit & 1;
        return reversed;
    }
    public static String toString($T value, int radix) { return Digits.signed(value, radix); }
    public static String toBinaryString($T value) { return Digits.unsigned(value & -1L >>> 64 - $W, 1); }
    public static String toOctalString($T value) { return Digits.unsigned(value & -1L >>> 64 - $W, 3); }
    public static String toHexString($T value) { return Digits.unsigned(value & -1L >>> 64 - $W, 4); }
//all:
}
//end

//each B T M S: Float float 3.4028235e38f 1.4e-45f, Double double 1.7976931348623157e308 4.9e-324;
public final class $B extends Number implements Comparable<$B> {
    public static final $T MAX_VALUE = $M, MIN_VALUE = $S, NaN = 0f / 0;
    public static final $T POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0;
    private final $T value;
    public $B($T value) { this.value = value; }
    public static $B valueOf($T value) { return value; }
    public static String toString($T value) { return "" + value; }
    public static boolean isNaN($T value) { return value != value; }
    public static boolean isInfinite($T value) { return value == 1f / 0 || value == -1f / 0; }
    public static $T max($T a, $T b) { return Math.max(a, b); }
    public static $T min($T a, $T b) { return Math.min(a, b); }
    public static $T sum($T a, $T b) { return a + b; }
    public static int compare($T a, $T b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(Double.doubleToLongBits(a), Double.doubleToLongBits(b));
    }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public int compareTo($B other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof $B && compareTo(($B) other) == 0; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return "" + value; }
//only float:
    public static int hashCode(float value) { return value != value ? 0x7fc00000 : Vm.floatBits(value); }
//only double:
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    public static long doubleToLongBits(double value) { return value != value ? 0x7ff8L << 48 : doubleToRawLongBits(value); }
    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
    public static Double valueOf(String text) { return parseDouble(text); }
    public static double parseDouble(String text) {
        double value = Vm.parseReal(text.trim());
        if (isNaN(value) || isInfinite(value)) throw Vm.decline("Double.parseDouble(\"" + text + "\")");
        return value;
    }
//all:
}
//end

public final class Boolean implements Comparable<Boolean>, Serializable {
    public static final Boolean TRUE = true, FALSE = false;
    private final boolean value;
    public Boolean(boolean value) { this.value = value; }
    public static Boolean valueOf(boolean value) { return value; }
    public static Boolean valueOf(String text) { return parseBoolean(text); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static String toString(boolean value) { return "" + value; }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public boolean booleanValue() { return value; }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Boolean && value == ((Boolean) other).value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return "" + value; }
}

public final class Character implements Comparable<Character>, Serializable {
    public static final char MIN_VALUE = 0, MAX_VALUE = 65535;
    private final char value;
    public Character(char value) { this.value = value; }
    public static Character valueOf(char value) { return value; }
    public static int compare(char a, char b) { return a - b; }
    public static int hashCode(char value) { return value; }
    public static String toString(char value) { return "" + value; }
    /** Hangul syllables are letters of no case. Other scripts would need Unicode's tables. */
    private static boolean isBetween(int unit, char first, char last) {
        if (unit > 127 && (unit < '가' || unit > '힣')) throw Vm.decline("the kind of character " + (char) unit);
        return unit >= first && unit <= last;
    }
    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < 2 || radix > 36) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
    public char charValue() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public boolean equals(Object other) { return other instanceof Character && value == ((Character) other).value; }
    public int hashCode() { return value; }
    public String toString() { return "" + value; }
//each T: char, int;
    public static boolean isDigit($T unit) { return isBetween(unit, '0', '9'); }
    public static boolean isUpperCase($T unit) { return isBetween(unit, 'A', 'Z'); }
    public static boolean isLowerCase($T unit) { return isBetween(unit, 'a', 'z'); }
    public static boolean isLetter($T unit) { return isUpperCase(unit) || isLowerCase(unit) || unit > 127; }
    public static boolean isLetterOrDigit($T unit) { return isLetter(unit) || isDigit(unit); }
    public static boolean isWhitespace($T unit) { return isBetween(unit, '\t', '\r') || isBetween(unit, '\34', ' '); }
    public static $T toUpperCase($T unit) { return isLowerCase(unit) ? ($T) (unit - 32) : unit; }
    public static $T toLowerCase($T unit) { return isUpperCase(unit) ? ($T) (unit + 32) : unit; }
    public static int getNumericValue($T unit) { return digit(unit, 36); }
    public static int digit($T unit, int radix) {
        int digit = isDigit(unit) ? unit - '0' : isLowerCase(toLowerCase(unit)) ? toLowerCase(unit) - 'a' + 10 : -1;
        return digit < radix && radix >= 2 && radix <= 36 ? digit : -1;
    }
//end
}

final class Digits {
    static long parse(String text, int radix, int width) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2 || radix > 36) throw Vm.decline("radix " + radix);
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        // Counted downwards, since the negative end is the further.
        long least = (-1L << Math.max(width, 32) - 1) + (isNegative ? 0 : 1), value = 0;
        boolean isSound = start < text.length();
        for (int at = start; isSound && at < text.length(); at++) {
            int digit = Character.digit(text.charAt(at), radix);
            isSound = digit >= 0 && value >= least / radix && value * radix >= least + digit;
            value = value * radix - digit;
        }
        if (!isSound) {
            throw new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
        }
        if (!isNegative) value = -value;
        if (value << 64 - width >> 64 - width == value) return value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    static String signed(long value, int radix) {
        if (radix < 2 || radix > 36 || value == 0) return "" + value;
        StringBuilder digits = new StringBuilder();
        for (long rest = value; rest != 0; rest /= radix) digits.append(Character.forDigit((int) Math.abs(rest % radix), radix));
        return digits.append(value < 0 ? "-" : "").reverse().toString();
    }

    static String unsigned(long value, int bits) {
        char[] digits = new char[64];
        int start = 64;
        do digits[--start] = "0123456789abcdef".charAt((int) value & (1 << bits) - 1);
        while ((value >>>= bits) != 0);
        return new String(digits, start, 64 - start);
    }
}
