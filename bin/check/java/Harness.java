import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

/** Runs the solution in classes.bin on each request. The protocol is in ../compiled.js. */
public class Harness {
    static final PrintStream replies = System.out;
    static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    static Map<String, byte[]> classes;
    static int printLimit;

    /** A new loader has new static fields, which is the only way to get fresh state in Java. */
    static class Loader extends ClassLoader {
        Loader() {
            super("solution", ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    static class Output extends OutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            printed.write(bytes, from, Math.min(length, printLimit - printed.size()));
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        printLimit = Integer.parseInt(args[0]);
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("classes.bin"))) {
            classes = (Map<String, byte[]>) in.readObject();
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());

        // Cases run on another thread, so that this one sees the input end even if they never do.
        ExecutorService cases = Executors.newSingleThreadExecutor();
        reply("ready", 0, "");
        for (String line; (line = requests.readLine()) != null; ) {
            int[] numbers = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
            cases.execute(() -> run(numbers));
        }
        Runtime.getRuntime().halt(0);
    }

    static void run(int[] numbers) {
        int nodes = numbers[0];
        int[] info = Arrays.copyOfRange(numbers, 1, 1 + nodes);
        int[][] edges = new int[nodes - 1][];
        Arrays.setAll(edges, edge -> Arrays.copyOfRange(numbers, 1 + nodes + 2 * edge, 3 + nodes + 2 * edge));

        printed.reset();
        System.setOut(new PrintStream(new Output(), true, UTF_8));
        System.setErr(System.out);
        try {
            Method solution = findSolution();
            if (solution == null) reply("no-solution", 0, "");
            else reply("got", 0, call(solution, info, edges));
        } catch (Throwable thrown) {
            replyWithFault(thrown);
        }
    }

    /** In a class called Solution if that has one, or else in any class. */
    static Method findSolution() throws ClassNotFoundException {
        Loader loader = new Loader();
        Method found = null;
        for (String name : classes.keySet()) {
            try {
                Method method = loader.loadClass(name).getDeclaredMethod("solution", int[].class, int[][].class);
                if (Modifier.isAbstract(method.getModifiers())) continue;
                if (method.getDeclaringClass().getSimpleName().equals("Solution")) return method;
                if (found == null) found = method;
            } catch (NoSuchMethodException helperClass) {
                // Try the next.
            }
        }
        return found;
    }

    static String call(Method solution, int[] info, int[][] edges) throws ReflectiveOperationException {
        solution.setAccessible(true);
        boolean isStatic = Modifier.isStatic(solution.getModifiers());
        Object value = solution.invoke(isStatic ? null : instanceOf(solution.getDeclaringClass()), info, edges);
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void replyWithFault(Throwable thrown) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        int line = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> "solution".equals(frame.getClassLoaderName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        String cause = thrown instanceof StackOverflowError ? "recursion" : thrown instanceof OutOfMemoryError ? "memory" : "exception";
        reply(cause, line, thrown.toString());
    }

    static void reply(String kind, int line, String message) {
        replies.println("@ " + kind + " " + line + " " + hex(message.getBytes(UTF_8)) + " " + hex(printed.toByteArray()));
        replies.flush();
    }

    static String hex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte value : bytes) text.append(Character.forDigit(value >> 4 & 15, 16)).append(Character.forDigit(value & 15, 16));
        return text.toString();
    }
}
