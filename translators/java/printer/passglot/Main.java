package passglot;

import java.io.File;
import java.io.FileInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs the tests. Published ones come with a proof, which is printed only if they return. */
public final class Main {
    public static void main(String[] arguments) throws Throwable {
        String proof = takeProof();
        Method tests = Class.forName("PassglotTests").getMethod("main", String[].class);
        tests.setAccessible(true);
        try {
            tests.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
        if (proof != null) Printer.print(proof);
    }

    private static String takeProof() throws Exception {
        File file = new File("proof.txt");
        if (!file.exists()) return null;
        try (FileInputStream stream = new FileInputStream(file)) {
            return new String(stream.readAllBytes()).strip();
        } finally {
            file.delete();
            new File("PassglotTests.java").delete();
        }
    }
}
