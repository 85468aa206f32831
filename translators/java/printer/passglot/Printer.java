package passglot;

import java.io.FileOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.javatuples.Tuple;

/** Prints results in passglot's encoding. */
public final class Printer {
    private static FileOutputStream results;

    public static void emit(Object value) {
        StringBuilder line = new StringBuilder();
        put(line, value);
        print(line.toString());
    }

    static void print(String line) {
        try {
            if (results == null) results = new FileOutputStream("/dev/fd/3", true);
            results.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private static void put(StringBuilder line, Object value) {
        if (value == null) {
            line.append("n ");
        } else if (value instanceof Boolean truth) {
            line.append(truth ? "b1 " : "b0 ");
        } else if (value instanceof Long || value instanceof Integer || value instanceof BigInteger) {
            line.append('i').append(value).append(' ');
        } else if (value instanceof Double || value instanceof Float) {
            line.append('f').append(value).append(' ');
        } else if (value instanceof String || value instanceof Character) {
            putHex(line, 's', value.toString());
        } else if (value instanceof Optional<?> optional) {
            put(line, optional.orElse(null));
        } else if (value instanceof Tuple tuple) {
            put(line, Arrays.asList(tuple.toArray()));
        } else if (value instanceof Collection<?> items) {
            line.append('l').append(items.size()).append(' ');
            for (Object item : items) put(line, item);
        } else if (value instanceof Map<?, ?> entries) {
            line.append('m').append(entries.size()).append(' ');
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                put(line, entry.getKey());
                put(line, entry.getValue());
            }
        } else {
            putHex(line, 'o', value.getClass().getName());
        }
    }

    private static void putHex(StringBuilder line, char tag, String text) {
        line.append(tag);
        for (byte code : text.getBytes(StandardCharsets.UTF_8)) {
            line.append(Character.forDigit(code >> 4 & 15, 16)).append(Character.forDigit(code & 15, 16));
        }
        line.append(' ');
    }
}
