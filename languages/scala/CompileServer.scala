import java.io.{BufferedReader, FileOutputStream, FileReader, PrintStream}
import scala.tools.nsc.reporters.{ConsoleReporter, StoreReporter}
import scala.tools.nsc.{Global, Settings}

/** Keeps scalac warm, and takes its arguments. It runs none of the code that it compiles: a macro
  * must be compiled before its use, and no candidate's classes are on the class path.
  * If scalac crashes, so does the server, and the plain path decides.
  */
object CompileServer {
  /** A compiler holds on to a little of each program. */
  private val ProgramsPerCompiler = 500

  def main(arguments: Array[String]): Unit = {
    def newCompiler() = new Compiler(arguments.toList)
    var shared = newCompiler()

    def compile(): Compiler = {
      if (shared.programs >= ProgramsPerCompiler) shared = newCompiler()
      if (!shared.candidateLeavesNoTrace) return newCompiler().compile()
      if (shared.compile().isSound) return shared
      shared = newCompiler()
      newCompiler().compile()
    }

    val requests = new BufferedReader(new FileReader("/dev/fd/4"))
    val replies = new PrintStream(new FileOutputStream("/dev/fd/5"), true)
    replies.println("ready")
    for (token <- Iterator.continually(requests.readLine()).takeWhile(_ != null))
      replies.println(token + " " + compile().report())
  }
}

/** An instance of scalac. Like the REPL, it reads the library once and starts a `Run` for each
  * program. Sharing the `Run` too would be twice as fast, but then types cached after erasure hide
  * implicits from the next program.
  */
final class Compiler(arguments: List[String]) {
  private val settings = new Settings
  private val (_, files) = settings.processArguments(arguments, processAll = true)
  private val messages = new StoreReporter
  private val global = new Global(settings, messages)
  import global._

  var programs = 0
  private var run = new Run

  /** Declaring a package changes symbols that later programs see, and so can mixing in a trait.
    * The candidate's file is the first.
    */
  def candidateLeavesNoTrace: Boolean = !parse(files.head).exists {
    case PackageDef(name, _) => name.name != nme.EMPTY_PACKAGE_NAME
    case definition: ImplDef =>
      definition.name.toTermName == nme.PACKAGE || definition.impl.parents.exists(_.toString != "scala.AnyRef")
    case _ => false
  }

  def compile(): Compiler = {
    programs += 1
    messages.reset()
    run.compile(files)
    run = new Run
    forgetProgram()
    this
  }

  /** An error with no position is about the library, and would not be reported a second time. */
  def isSound: Boolean = errors.forall(_.pos.isDefined)

  /** Prints the errors as scalac does, and returns its exit code. */
  def report(): Int = {
    val console = new ConsoleReporter(settings)
    for (error <- errors) console.error(error.pos, error.msg)
    console.printSummary()
    console.flush()
    if (messages.hasErrors) 1 else 0
  }

  private def errors = messages.infos.toList.filter(_.severity == messages.ERROR)

  private def parse(file: String) = newUnitParser(new CompilationUnit(getSourceFile(file))).parse()

  private def forgetProgram(): Unit = {
    def forget(owner: Symbol)(isFromProgram: Symbol => Boolean) =
      owner.info.decls.toList.filter(isFromProgram).foreach(owner.info.decls.unlink)
    forget(rootMirror.EmptyPackageClass)(_ => true)
    forget(rootMirror.getPackage(TermName("passglot")).moduleClass)(_.name.startsWith("Published"))
  }
}
