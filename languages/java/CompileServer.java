import com.sun.source.util.JavacTask;
import com.sun.tools.javac.api.JavacTaskPool;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Keeps javac warm. It runs none of the code that it compiles: annotation processing is off. */
public class CompileServer {
    /** A package or module would outlast its program, and an escape can spell either word. */
    private static final Pattern LEAVES_A_TRACE = Pattern.compile("\\b(package|module)\\b|\\\\u");

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        // Inline concatenation spares each program the start-up of `invokedynamic`.
        List<String> options = List.of("-proc:none", "-XDstringConcat=inline", "-cp", arguments[0]);
        // As in jshell, this reads the library once, and forgets each program's classes.
        JavacTaskPool pool = new JavacTaskPool(1);
        List<String> names = Files.readAllLines(Path.of(arguments[1]));

        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/4"));
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/5"), true);
        replies.println("ready");
        for (String token; (token = requests.readLine()) != null; ) {
            var sources = files.getJavaFileObjectsFromStrings(names);
            String candidate = Files.readString(Path.of(names.get(0)));
            boolean compiled = !LEAVES_A_TRACE.matcher(candidate).find()
                && pool.getTask(Writer.nullWriter(), files, null, options, null, sources, JavacTask::call);
            // A new compiler decides every failure, and words it.
            compiled = compiled || compiler.getTask(null, files, null, options, null, sources).call();
            replies.println(token + (compiled ? " 0" : " 1"));
        }
    }
}
