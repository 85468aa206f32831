package passglot

import java.io.FileOutputStream
import java.lang.StringBuilder
import java.nio.charset.StandardCharsets.UTF_8

/** Prints results in passglot's encoding. */
object Printer {
  private lazy val results = new FileOutputStream("/dev/fd/3", true)

  def emit(value: Any): Unit = {
    val line = new StringBuilder
    put(line, value)
    print(line.toString)
  }

  private[passglot] def print(line: String): Unit = results.write(line.concat("\n").getBytes(UTF_8))

  private def put(line: StringBuilder, value: Any): Unit = {
    def word(tag: Char, payload: Any): Unit = line.append(tag).append(payload).append(' ')
    value match {
      case null => word('o', hex("null"))
      case truth: Boolean => word('b', if (truth) 1 else 0)
      case _: Long | _: Int | _: BigInt => word('i', value)
      case _: Double | _: Float => word('f', value)
      case _: String | _: Char => word('s', hex(value.toString))
      case option: Option[_] => if (option.isEmpty) word('n', "") else put(line, option.get)
      case either: Either[_, _] => put(line, either.fold(identity, identity))
      case entries: collection.Map[_, _] =>
        word('m', entries.size)
        for ((key, item) <- entries) { put(line, key); put(line, item) }
      case items: Iterable[_] =>
        word('l', items.size)
        for (item <- items) put(line, item)
      case items: Array[_] => put(line, items.toList)
      case tuple: Product if Plain.isTuple(tuple) => put(line, tuple.productIterator.toList)
      case _ => word('o', hex(value.getClass.getName))
    }
  }

  private def hex(text: String): StringBuilder = {
    val digits = new StringBuilder
    for (code <- text.getBytes(UTF_8))
      digits.append(Character.forDigit(code >> 4 & 15, 16)).append(Character.forDigit(code & 15, 16))
    digits
  }
}
