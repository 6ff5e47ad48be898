import java.lang.module.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Reads the library's classes and members, and prints the rows of absent.txt: what this JDK has and the
 * library lacks. What the library has and this JDK lacks is printed after a "!".
 */
public class Absent {
    static final Map<String, Set<String>> rows = new TreeMap<>();

    public static void main(String[] args) throws Exception {
        Map<String, Set<String>> library = new TreeMap<>();
        for (String line : new String(System.in.readAllBytes()).split("\n")) {
            String[] parts = line.split(" ", 2);
            library.computeIfAbsent(parts[0], owner -> new HashSet<>()).add(parts[1]);
        }
        for (String owner : library.keySet()) compare(Class.forName(owner), library.get(owner));
        for (String owner : library.keySet()) {
            for (String line : library.get(owner)) {
                if (!line.startsWith("is ") || line.equals("is " + owner)) continue;
                row(owner).removeIf(name -> !name.equals("<init>") && row(line.substring(3)).contains(name));
            }
        }

        Set<String> packages = new HashSet<>();
        for (String owner : library.keySet()) packages.add(Class.forName(owner).getPackageName());
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            for (ModuleDescriptor.Exports export : module.descriptor().exports()) {
                if (export.source().startsWith("java.") && !export.isQualified()) row("packages").add(export.source());
            }
            for (String file : module.open().list().collect(Collectors.toList())) {
                String name = file.replace('/', '.').replace(".class", "");
                String home = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
                if (!file.matches("[\\w/]+\\.class") || !packages.contains(home)) continue;
                boolean isPublic = Modifier.isPublic(Class.forName(name, false, null).getModifiers());
                if (isPublic && !library.containsKey(name)) row(home).add(name.substring(home.length() + 1));
            }
        }
        rows.forEach((owner, names) -> {
            if (!names.isEmpty()) System.out.println(owner + ": " + String.join(" ", names));
        });
    }

    static Set<String> row(String owner) {
        return rows.computeIfAbsent(owner, name -> new TreeSet<>());
    }

    static void compare(Class<?> type, Set<String> own) throws Exception {
        Set<String> real = new HashSet<>();
        List<Member> members = new ArrayList<>(List.of(type.getMethods()));
        members.addAll(List.of(type.getFields()));
        members.addAll(List.of(type.getDeclaredConstructors()));
        for (Class<?> at = type.isInterface() ? Object.class : type; at != null; at = at.getSuperclass()) {
            members.addAll(List.of(at.getDeclaredMethods()));
            members.addAll(List.of(at.getDeclaredFields()));
        }
        for (Member member : members) {
            if ((member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) continue;
            String name = member instanceof Constructor ? "<init>" : member.getName();
            String line = (Modifier.isStatic(member.getModifiers()) ? "static " : "instance ") + name;
            if (member instanceof Executable) {
                Stream<Class<?>> parameters = Stream.of(((Executable) member).getParameterTypes());
                line += parameters.map(Absent::nameOf).collect(Collectors.joining(",", "(", ")"));
            }
            real.add(line);
            if (!own.contains(line) && !member.isSynthetic()) row(type.getName()).add(name);
        }
        for (Class<?> nested : type.getClasses()) row(type.getName()).add(nested.getSimpleName());
        for (String line : own) {
            boolean isReal = line.startsWith("is ") ? Class.forName(line.substring(3)).isAssignableFrom(type) : real.contains(line);
            if (!isReal) System.out.println("! " + type.getName() + " " + line);
        }
    }

    static String nameOf(Class<?> type) {
        return type.isPrimitive() ? Array.newInstance(type, 0).getClass().getName().substring(1) : type.getName();
    }
}
