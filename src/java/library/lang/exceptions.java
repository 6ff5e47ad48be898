package java.lang;

public class Throwable implements Serializable {
    // The machine knows these three by their order.
    private String message;
    private Throwable cause;
    private int line = Vm.line();

    public Throwable() {}
    public Throwable(String message) { this.message = message; }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    public Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
    public String getMessage() { return message; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }
    public Throwable fillInStackTrace() { return this; }
    public void printStackTrace() { System.err.println(this + "\n\tat line " + line); }
    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? Vm.className(this) : Vm.className(this) + ": " + text;
    }
}

//each E P: Exception Throwable, Error Throwable, RuntimeException Exception,
// IllegalArgumentException RuntimeException, IllegalStateException RuntimeException,
// UnsupportedOperationException RuntimeException;
public class $E extends $P {
    public $E() {}
    public $E(String message) { super(message); }
    public $E(Throwable cause) { super(cause); }
    public $E(String message, Throwable cause) { super(message, cause); }
}
//end

//each E P: ArithmeticException RuntimeException, ArrayStoreException RuntimeException,
// ClassCastException RuntimeException, NegativeArraySizeException RuntimeException,
// NullPointerException RuntimeException, IndexOutOfBoundsException RuntimeException,
// ArrayIndexOutOfBoundsException IndexOutOfBoundsException,
// StringIndexOutOfBoundsException IndexOutOfBoundsException,
// NumberFormatException IllegalArgumentException, CloneNotSupportedException Exception,
// InterruptedException Exception, StackOverflowError Error, OutOfMemoryError Error,
// ExceptionInInitializerError Error;
public class $E extends $P {
    public $E() {}
    public $E(String message) { super(message); }
}
//end

public class AssertionError extends Error {
    public AssertionError() {}
    public AssertionError(Object detail) {
        super(String.valueOf(detail), detail instanceof Throwable ? (Throwable) detail : null);
    }
}
