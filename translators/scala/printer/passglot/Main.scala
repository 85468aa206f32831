package passglot

import java.io.{File, FileInputStream}

abstract class Suite {
  def main(args: Array[String]): Unit
  final def emit(result: Any): Unit = Printer.emit(result)
}

/** Runs the tests. Published ones come with a proof, which is printed only if they return. */
object Main {
  def main(args: Array[String]): Unit = {
    val proof = takeProof()
    val tests = Class.forName("PassglotTests", false, Thread.currentThread.getContextClassLoader)
    if (redefinesWhatTestsUse || !tests.getSuperclass.getName.startsWith("passglot."))
      throw new IllegalStateException("the program redefines the package java, scala or passglot")
    tests.getConstructor().newInstance().asInstanceOf[Suite].main(args)
    if (proof != null) Printer.print(proof)
  }

  private def takeProof(): String = {
    val file = new File("proof.txt")
    if (!file.exists) return null
    val stream = new FileInputStream(file)
    try new String(stream.readAllBytes()).trim
    finally {
      stream.close()
      file.delete()
      new File("PassglotPublished.scala").delete()
    }
  }

  /** The tests are compiled with the candidate, whose classes would win over a library's. */
  private def redefinesWhatTestsUse: Boolean =
    new File("java").exists || new File("scala").exists || {
      val compiled = new File("passglot").list()
      compiled != null && compiled.exists(!isPublishedTests(_))
    }

  private def isPublishedTests(file: String) = file == "Published.class" || file.startsWith("Published$")
}
