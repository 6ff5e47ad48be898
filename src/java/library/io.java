package java.io;

public interface Serializable {}

public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
}

public final class PrintStream {
    PrintStream() {}
    public void flush() {}
    public void println() { Vm.print("\n"); }
    public void print(char[] units) { Vm.print(new String(units)); }
    public void println(char[] units) { println(new String(units)); }
    public PrintStream format(String pattern, Object... values) { return printf(pattern, values); }
    public PrintStream printf(String pattern, Object... values) {
        Vm.print(String.format(pattern, values));
        return this;
    }
//each T: boolean, char, int, long, float, double, String, Object;
    public void print($T value) { Vm.print("" + value); }
    public void println($T value) { Vm.print(value + "\n"); }
//end
}
