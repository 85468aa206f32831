package passglot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads arguments in passglot's encoding. */
public final class Reader {
    private static String[] words;
    private static int position;

    public static long openCases() throws IOException {
        words = Files.readString(Path.of("arguments.txt")).split("\\s+");
        return count();
    }

    public static Object any() {
        switch (words[position].charAt(0)) {
            case 'b': return payload().equals("1");
            case 'i': return count();
            case 'f': return Double.valueOf(payload().replace("inf", "Infinity").replace("nan", "NaN"));
            case 's': return new String(HexFormat.of().parseHex(payload()), StandardCharsets.UTF_8);
            case 'l': return list(Reader::any);
            case 'm': return map(Reader::any, Reader::any);
            default: position++; return null;
        }
    }

    public static <T> ArrayList<T> list(Supplier<T> item) {
        ArrayList<T> items = new ArrayList<>();
        for (long left = count(); left > 0; left--) items.add(item.get());
        return items;
    }

    public static <K, V> HashMap<K, V> map(Supplier<K> key, Supplier<V> value) {
        HashMap<K, V> entries = new HashMap<>();
        for (long left = count(); left > 0; left--) entries.put(key.get(), value.get());
        return entries;
    }

    public static <T> Optional<T> optional(Supplier<T> item) {
        if (!words[position].equals("n")) return Optional.of(item.get());
        position++;
        return Optional.empty();
    }

    public static <T> T tuple(Supplier<T> whole) {
        count();
        return whole.get();
    }

    private static long count() {
        return Long.parseLong(payload());
    }

    private static String payload() {
        return words[position++].substring(1);
    }
}
