package java.lang;

public final class Math {
    public static final double PI = 3.141592653589793, E = 2.718281828459045;
    public static native double random();
    public static native double sqrt(double value);
    public static native double floor(double value);
    public static native double ceil(double value);
    public static native double rint(double value);
    public static native double log(double value);
    public static native double log10(double value);
    public static native double exp(double value);
    private static native double power(double base, double exponent);
    public static double pow(double base, double exponent) {
        boolean isUndefined = abs(base) == 1 && (Double.isNaN(exponent) || Double.isInfinite(exponent));
        return isUndefined ? Double.NaN : power(base, exponent);
    }
    public static long round(double value) { return (long) (value - floor(value) >= 0.5 ? ceil(value) : floor(value)); }
    public static int round(float value) { return (int) (double) round((double) value); }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    public static int toIntExact(long value) {
        if ((int) value != value) throw new ArithmeticException("integer overflow");
        return (int) value;
    }
    private Math() {}

//each T N B: int integer Integer, long long Long;
    public static $T max($T a, $T b) { if (a > b) return a; return b; }
    public static $T min($T a, $T b) { if (a < b) return a; return b; }
    public static $T abs($T value) { return value < 0 ? -value : value; }
    public static $T floorDiv($T a, $T b) { return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0); }
    public static $T floorMod($T a, $T b) { return a - floorDiv(a, b) * b; }
    public static $T addExact($T a, $T b) { return exact(a + b, b < 0 == a + b < a); }
    public static $T subtractExact($T a, $T b) { return exact(a - b, b > 0 == a - b < a); }
    public static $T multiplyExact($T a, $T b) {
        return exact(a * b, a == 0 || a * b / a == b && !(a == -1 && b == $B.MIN_VALUE));
    }
    private static $T exact($T result, boolean isExact) {
        if (isExact) return result;
        throw new ArithmeticException("$N overflow");
    }
//end

//each T: float, double;
    public static $T max($T a, $T b) { return a != a || b != b ? a + b : Double.compare(a, b) > 0 ? a : b; }
    public static $T min($T a, $T b) { return a != a || b != b ? a + b : Double.compare(a, b) < 0 ? a : b; }
    public static $T abs($T value) { return value <= 0 ? 0 - value : value; }
    public static $T signum($T value) { return value > 0 ? 1 : value < 0 ? -1 : value; }
//end
}
