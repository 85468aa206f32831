import java.util.*;
import passglot.*;

class PassglotTests {
    public static void main(String[] arguments) {
        Printer.emit(Plain.copy(Problem.rehearse(new ArrayList<Long>(Arrays.asList(1L, 2L)), "a b")));
    }
}
