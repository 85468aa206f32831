package passglot

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Paths}
import scala.collection.mutable

/** Reads arguments in passglot's encoding. */
final class Reader {
  private val words =
    new String(Files.readAllBytes(Paths.get("arguments.txt")), UTF_8).split("\\s+").iterator.buffered

  def forEachCase(test: => Unit): Unit = for (_ <- 1 to count()) test

  def any(): Any = words.head.charAt(0) match {
    case 'b' => payload() == "1"
    case 'i' => payload().toLong
    case 'f' => payload().replace("inf", "Infinity").replace("nan", "NaN").toDouble
    case 's' => new String(payload().grouped(2).map(Integer.parseInt(_, 16).toByte).toArray, UTF_8)
    case 'l' | 't' => list(any())
    case 'e' => set(any())
    case 'm' => map(any(), any())
    case _ => words.next(); None
  }

  def scalar[T](): T = any().asInstanceOf[T]

  def list[T](item: => T): List[T] = List.fill(count())(item)

  def set[T](item: => T): mutable.Set[T] = mutable.Set(list(item): _*)

  def map[K, V](key: => K, value: => V): mutable.Map[K, V] = mutable.Map(list((key, value)): _*)

  def optional[T](item: => T): Option[T] = if (words.head == "n") scalar[Option[T]]() else Some(item)

  def tuple[T](whole: => T): T = { count(); whole }

  private def count(): Int = payload().toInt

  private def payload(): String = words.next().substring(1)
}
