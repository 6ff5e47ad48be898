package java.awt;

/** Often borrowed as a pair of numbers. */
public class Point implements Cloneable, Serializable {
    public int x, y;
    public Point() {}
    public Point(Point other) { this(other.x, other.y); }
    public Point(int x, int y) { this.x = x; this.y = y; }
    public double getX() { return x; }
    public double getY() { return y; }
    public Object clone() { return copy(); }
    public boolean equals(Object other) { return other instanceof Point point && x == point.x && y == point.y; }
    public int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ 31 * Double.doubleToLongBits(y)); }
    public String toString() { return Vm.className(this) + "[x=" + x + ",y=" + y + "]"; }
}
