import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Keeps javac warm. It runs none of the code that it compiles: annotation processing is off. */
public class CompileServer {
    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        // Inline concatenation spares each program the start-up of `invokedynamic`.
        List<String> options = List.of("-proc:none", "-XDstringConcat=inline", "-cp", arguments[0]);

        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/4"));
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/5"), true);
        replies.println("ready");
        for (String token; (token = requests.readLine()) != null; ) {
            var sources = files.getJavaFileObjects(arguments[1], "PassglotTests.java");
            boolean compiled = compiler.getTask(null, files, null, options, null, sources).call();
            replies.println(token + (compiled ? " 0" : " 1"));
        }
    }
}
