package java.lang;

public interface CharSequence {
    int length();
    char charAt(int index);
    default IntStream chars() { return IntStream.range(0, length()).map(this::charAt); }
}

public final class String implements CharSequence, Comparable<String>, Serializable {
    // The machine knows that this is the first field.
    final char[] chars;
    private int hash;

    public String() { chars = new char[0]; }
    public String(String other) { chars = other.chars; }
    public String(StringBuilder builder) { this(builder.toString()); }
    public String(char[] chars) { this.chars = chars.clone(); }
    public String(char[] chars, int start, int count) {
        if (start < 0 || count < 0 || start > chars.length - count) {
            throw new StringIndexOutOfBoundsException("offset " + start + ", count " + count + ", length " + chars.length);
        }
        this.chars = Vm.slice(chars, start, count);
    }

    // Joining strings calls the first of these.
    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(char[] chars) { return new String(chars); }
    public static String valueOf(char[] chars, int start, int count) { return new String(chars, start, count); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
//each T: char, int, long, float, double;
    public static String valueOf($T value) { return "" + value; }
//end
    public static String format(String pattern, Object... values) { return Format.apply(pattern, values); }
    @Since15 public String formatted(Object... values) { return format(this, values); }
    public static String join(CharSequence separator, CharSequence... parts) { return join(separator, Arrays.asList(parts)); }
    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public int length() { return chars.length; }
    public boolean isEmpty() { return chars.length == 0; }
    public boolean isBlank() { return strip().isEmpty(); }
    public char[] toCharArray() { return chars.clone(); }
    public String toString() { return this; }
    public String concat(String other) { return other.isEmpty() ? this : this + other; }
    public char charAt(int index) {
        if (index < 0 || index >= chars.length) throw new StringIndexOutOfBoundsException("String index out of range: " + index);
        return chars[index];
    }
    public String substring(int start) { return substring(start, chars.length); }
    public String substring(int start, int end) {
        if (start < 0 || start > end || end > chars.length) {
            throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end + ", length " + chars.length);
        }
        return end - start == chars.length ? this : start == end ? "" : new String(chars, start, end - start);
    }

    public int hashCode() { return hash != 0 ? hash : (hash = Vm.hashText(this)); }
    public boolean equals(Object other) { return other instanceof String && Vm.haveSameBytes(chars, ((String) other).chars); }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
    public int compareTo(String other) {
        for (int at = 0; at < chars.length && at < other.chars.length; at++) {
            if (chars[at] != other.chars[at]) return chars[at] - other.chars[at];
        }
        return chars.length - other.chars.length;
    }

    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public boolean endsWith(String part) { return startsWith(part, chars.length - part.chars.length); }
    public boolean startsWith(String part) { return startsWith(part, 0); }
    public boolean startsWith(String part, int start) {
        if (start < 0 || start > chars.length - part.chars.length) return false;
        for (int at = 0; at < part.chars.length; at++) if (chars[start + at] != part.chars[at]) return false;
        return true;
    }
    public int indexOf(int unit) { return indexOf(unit, 0); }
    public int indexOf(int unit, int from) {
        for (int at = Math.max(from, 0); at < chars.length; at++) if (chars[at] == unit) return at;
        return -1;
    }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int from) {
        for (int at = Math.max(Math.min(from, chars.length), 0); at <= chars.length; at++) if (startsWith(part, at)) return at;
        return -1;
    }
    public int lastIndexOf(int unit) { return lastIndexOf("" + (char) unit); }
    public int lastIndexOf(int unit, int from) { return lastIndexOf("" + (char) unit, from); }
    public int lastIndexOf(String part) { return lastIndexOf(part, chars.length); }
    public int lastIndexOf(String part, int from) {
        for (int at = Math.min(from, chars.length); at >= 0; at--) if (startsWith(part, at)) return at;
        return -1;
    }

    public String toUpperCase() { return mapped(Character::toUpperCase); }
    public String toLowerCase() { return mapped(Character::toLowerCase); }
    public String replace(char old, char replacement) { return mapped(unit -> unit == old ? replacement : unit); }
    private String mapped(IntUnaryOperator change) {
        char[] changed = new char[chars.length];
        for (int at = 0; at < chars.length; at++) changed[at] = (char) change.applyAsInt(chars[at]);
        return Vm.haveSameBytes(chars, changed) ? this : new String(changed);
    }
    public String trim() { return without(unit -> unit <= ' '); }
    public String strip() { return without(Character::isWhitespace); }
    private String without(IntPredicate isSpace) {
        int start = 0, end = chars.length;
        while (start < end && isSpace.test(chars[start])) start++;
        while (start < end && isSpace.test(chars[end - 1])) end--;
        return substring(start, end);
    }
    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        StringBuilder text = new StringBuilder();
        for (int done = 0; done < count; done++) text.append(this);
        return count == 1 ? this : count == 0 ? "" : text.toString();
    }

    public String replace(CharSequence old, CharSequence replacement) {
        List<String> parts = cut(old.toString(), Integer.MAX_VALUE);
        return parts.size() == 1 ? this : join(replacement, parts);
    }
    public String replaceAll(String pattern, String replacement) {
        if (replacement.contains("$") || replacement.contains("\\")) throw Vm.decline("the replacement " + replacement);
        return replace(literal(pattern), replacement);
    }
    public String[] split(String pattern) { return split(pattern, 0); }
    public String[] split(String pattern, int limit) {
        if (isEmpty()) return new String[] {this};
        int skipped = pattern.isEmpty() ? 1 : 0;
        List<String> parts = cut(literal(pattern), limit > 0 ? limit + skipped : Integer.MAX_VALUE);
        int end = parts.size();
        while (limit == 0 && end > 0 && parts.get(end - 1).isEmpty()) end--;
        return parts.subList(skipped, end).toArray(new String[0]);
    }
    private List<String> cut(String separator, int most) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int from = 0, at; parts.size() < most - 1 && from <= chars.length && (at = indexOf(separator, from)) >= 0; ) {
            parts.add(substring(start, at));
            start = at + separator.length();
            from = Math.max(start, at + 1);
        }
        parts.add(substring(start));
        return parts;
    }
    /** The one text that a regular expression matches. */
    private static String literal(String pattern) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < pattern.length(); at++) {
            boolean isEscaped = pattern.charAt(at) == '\\' && at + 1 < pattern.length();
            char unit = pattern.charAt(isEscaped ? ++at : at);
            if (isEscaped ? Character.isLetterOrDigit(unit) : ".$|()[{^?*+\\".indexOf(unit) >= 0) {
                throw Vm.decline("the regular expression " + pattern);
            }
            text.append(unit);
        }
        return text.toString();
    }
}

/** The common part of what `printf` takes. The rest is declined, and so are mistakes. */
final class Format {
    static String apply(String pattern, Object[] values) {
        StringBuilder text = new StringBuilder();
        for (int at = 0, used = 0; at < pattern.length(); at++) {
            if (pattern.charAt(at) != '%') {
                text.append(pattern.charAt(at));
                continue;
            }
            int start = at + 1, flagsEnd = skip(pattern, start, "-0+,"), widthEnd = skip(pattern, flagsEnd, "0123456789");
            at = pattern.startsWith(".", widthEnd) ? skip(pattern, widthEnd + 1, "0123456789") : widthEnd;
            String flags = pattern.substring(start, flagsEnd), piece = null;
            int width = widthEnd > flagsEnd ? Integer.parseInt(pattern.substring(flagsEnd, widthEnd)) : 0;
            int places = at > widthEnd + 1 ? Integer.parseInt(pattern.substring(widthEnd + 1, at)) : -1;
            char kind = at < pattern.length() && at != widthEnd + 1 ? pattern.charAt(at) : '?';
            boolean isLeft = flags.contains("-"), hasZeros = flags.contains("0");
            if (at == start && (kind == 'n' || kind == '%')) piece = kind == 'n' ? "\n" : "%";
            else if (values != null && used < values.length) piece = convert(kind, flags, places, values[used++]);
            if (piece == null || isLeft && hasZeros || width == 0 && (isLeft || hasZeros)) throw Vm.decline("the format " + pattern);

            String padding = (hasZeros ? "0" : " ").repeat(Math.max(width - piece.length(), 0));
            int split = isLeft ? piece.length() : hasZeros ? skip(piece, 0, "+-") : 0;
            text.append(piece.substring(0, split)).append(padding).append(piece.substring(split));
        }
        return text.toString();
    }

    private static int skip(String text, int at, String units) {
        while (at < text.length() && units.indexOf(text.charAt(at)) >= 0) at++;
        return at;
    }

    private static String convert(char kind, String flags, int places, Object value) {
        boolean isReal = value instanceof Double || value instanceof Float, isWhole = value instanceof Number && !isReal;
        if (kind == 'f' && isReal) {
            double real = ((Number) value).doubleValue();
            if (real - real != 0) return null;
            return signed(Double.compare(real, 0) < 0, Vm.fixed(real, places < 0 ? 6 : places), flags);
        }
        if (places >= 0) return null;
        if (kind == 'd' && isWhole) return signed(((Number) value).longValue() < 0, value.toString().replace("-", ""), flags);
        if (flags.contains("+") || flags.contains(",")) return null;
        if (kind == 'x' && value instanceof Integer) return Integer.toHexString((Integer) value);
        if (kind == 'x' && value instanceof Long) return Long.toHexString((Long) value);
        if (flags.contains("0")) return null;
        if (kind == 'b') return "" + (value != null && !value.equals(false));
        return kind == 's' || kind == 'c' && value instanceof Character || kind == 'd' && value == null ? "" + value : null;
    }

    private static String signed(boolean isNegative, String digits, String flags) {
        StringBuilder text = new StringBuilder(digits);
        for (int at = skip(digits, 0, "0123456789") - 3; flags.contains(",") && at > 0; at -= 3) text.insert(at, ',');
        return (isNegative ? "-" : flags.contains("+") ? "+" : "") + text;
    }
}
