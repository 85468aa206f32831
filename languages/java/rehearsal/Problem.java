import java.math.*;
import java.util.*;
import java.util.stream.*;
import org.javatuples.*;

/** Uses the parts of the language and library that answers often do. */
class Problem {
    static Object rehearse(ArrayList<Long> numbers, String text) {
        HashMap<String, Long> counts = new HashMap<>();
        for (String word : text.split("\\s+|,")) counts.merge(word.toLowerCase(), 1L, Long::sum);
        numbers.sort(Comparator.comparing((Long n) -> Math.abs(n)).thenComparing(Comparator.reverseOrder()));
        numbers.removeIf(n -> n < 0);
        Collections.sort(numbers, (a, b) -> Long.compare(b, a));
        switch (text) { case "" -> throw new IllegalArgumentException(); default -> { } }
        assert !numbers.isEmpty();
        return Arrays.asList(
            counts, new TreeSet<>(numbers), new LinkedList<>(numbers), new PriorityQueue<>(numbers),
            new TreeMap<>(counts), new LinkedHashMap<>(Map.of("a", 1.5)), new Stack<Long>(),
            Pair.with(Optional.of(1L), true), new BigInteger("7").pow(30), new BigDecimal("1.5"),
            numbers.stream().filter(n -> n > 0).map(n -> n + 1).distinct().sorted()
                .collect(Collectors.toCollection(ArrayList::new)),
            numbers.stream().mapToLong(Long::longValue).sum(),
            numbers.stream().mapToDouble(n -> n).average().orElse(0),
            numbers.stream().map(String::valueOf).collect(Collectors.joining(" ")),
            IntStream.range(0, 3).boxed().collect(Collectors.toList()),
            text.chars().anyMatch(Character::isDigit), text.replaceAll("[aeiou]", ""),
            String.format("%d %s %.2f", 1, text, Double.parseDouble("0.5")));
    }
}
