package passglot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.javatuples.Pair;

/** Copies a result into the library's own classes, so that no `equals` of a candidate's is asked. */
public final class Plain {
    @SuppressWarnings("unchecked")
    public static <T> T copy(T value) {
        return (T) plain(value);
    }

    private static Object plain(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? Optional.of(plain(optional.get())) : optional;
        }
        if (value instanceof Pair<?, ?> pair) {
            return Pair.with(plain(pair.getValue0()), plain(pair.getValue1()));
        }
        if (value instanceof List<?> items) {
            ArrayList<Object> copy = new ArrayList<>();
            for (Object item : items) copy.add(plain(item));
            return copy;
        }
        if (value instanceof Map<?, ?> entries) {
            HashMap<Object, Object> copy = new HashMap<>();
            for (Map.Entry<?, ?> entry : entries.entrySet()) copy.put(plain(entry.getKey()), plain(entry.getValue()));
            return copy;
        }
        boolean fromLibrary = value == null || value.getClass().getClassLoader() == null;
        return fromLibrary ? value : new Object();
    }
}
