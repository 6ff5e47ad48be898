import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles Harness.java, and solution.txt into the one file classes.bin, so that no class name has
 * to be a file name. Prints "error LINE MESSAGE" if the solution does not compile.
 */
public class Compile {
    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler.run(null, null, null, "-proc:none", "-d", ".", "Harness.java") != 0) System.exit(1);

        String text = Files.readString(Path.of("solution.txt"));
        JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info") && !name.equals("package-info");
            }
        };

        LinkedHashMap<String, byte[]> classes = new LinkedHashMap<>();
        JavaFileManager files = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };

        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        // The usual way to join strings links itself anew in each case, which takes milliseconds.
        List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline");
        compiler.getTask(null, files, problems, options, null, List.of(source)).call();
        for (Diagnostic<?> problem : problems.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR) continue;
            PrintStream out = new PrintStream(System.out, true, "UTF-8");
            out.println("error " + problem.getLineNumber() + " " + problem.getMessage(Locale.ROOT));
            return;
        }
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream("classes.bin"))) {
            out.writeObject(classes);
        }
    }
}
