import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles the sources 0.java, 1.java and so on in a folder, and runs each on the trees in its .txt file.
 * It prints a line for each error and each run: the source's number, a kind, a line, and two texts in
 * Base64. Each source has a package of its own, so that one run of javac serves them all.
 */
public class Oracle {
    static final PrintStream replies = System.out;
    static final Map<String, byte[]> classes = new TreeMap<>();

    static class Source extends SimpleJavaFileObject {
        final int number;
        final String text;

        Source(int number, String text) {
            super(URI.create("memory:///" + number + ".java"), Kind.SOURCE);
            this.number = number;
            this.text = text;
        }

        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    /** A new loader has new static fields. */
    static class Loader extends ClassLoader {
        Loader() {
            super("solution", null);
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
            return defineClass(name, classes.get(name), 0, classes.get(name).length);
        }
    }

    public static void main(String[] args) throws Exception {
        List<Source> sources = new ArrayList<>();
        for (Path file; Files.exists(file = Path.of(args[0], sources.size() + ".java")); ) {
            sources.add(new Source(sources.size(), Files.readString(file)));
        }
        // An error in one source stops javac's later passes on all, so go on with those that have none.
        while (!sources.isEmpty() && !compile(sources)) classes.clear();
        for (Source source : sources) {
            for (String tree : Files.readAllLines(Path.of(args[0], source.number + ".txt"))) {
                run(source.number, Arrays.stream(tree.split(" ")).mapToInt(Integer::parseInt).toArray());
            }
        }
    }

    static boolean compile(List<Source> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///out.class"), kind) {
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options = List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "100000", "--should-stop=ifError=FLOW");
        compiler.getTask(null, files, problems, options, null, List.copyOf(sources)).call();
        int before = sources.size();
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR && sources.remove(problem.getSource())) {
                reply(((Source) problem.getSource()).number, "syntax", problem.getLineNumber(), problem.getMessage(Locale.ROOT), "");
            }
        }
        return sources.size() == before;
    }

    static void run(int number, int[] tree) throws Exception {
        int nodes = tree[0];
        int[][] edges = new int[nodes - 1][];
        Arrays.setAll(edges, edge -> Arrays.copyOfRange(tree, 1 + nodes + 2 * edge, 3 + nodes + 2 * edge));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        System.setErr(System.out);
        try {
            Method solution = find("p" + number + "_.");
            Object owner = Modifier.isStatic(solution.getModifiers()) ? null : create(solution.getDeclaringClass());
            Object got = solution.invoke(owner, Arrays.copyOfRange(tree, 1, 1 + nodes), edges);
            reply(number, "got", 0, String.valueOf(got), printed.toString(UTF_8));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable thrown = wrapper.getCause();
            if (thrown instanceof ExceptionInInitializerError) thrown = thrown.getCause();
            int line = Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> "solution".equals(frame.getClassLoaderName()))
                    .mapToInt(StackTraceElement::getLineNumber)
                    .findFirst()
                    .orElse(0);
            reply(number, "threw", line, thrown.toString(), printed.toString(UTF_8));
        }
    }

    static Method find(String prefix) throws ClassNotFoundException {
        Loader loader = new Loader();
        for (String name : classes.keySet()) {
            if (!name.startsWith(prefix)) continue;
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                boolean takesTree = Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[].class, int[][].class});
                if (!method.getName().equals("solution") || !takesTree || Modifier.isAbstract(method.getModifiers())) continue;
                method.setAccessible(true);
                return method;
            }
        }
        throw new IllegalArgumentException(prefix + " has no solution");
    }

    static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void reply(int number, String kind, long line, String text, String printed) {
        Base64.Encoder encoder = Base64.getEncoder();
        replies.println(number + " " + kind + " " + line + " " + encoder.encodeToString(text.getBytes(UTF_8)) + " " + encoder.encodeToString(printed.getBytes(UTF_8)));
    }
}
