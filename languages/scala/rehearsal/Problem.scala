import scala.math._
import scala.collection.mutable._

/** Uses the parts of the language and library that answers often do. */
object Problem {
    def rehearse(numbers: List[Long], text: String): Any = {
        val counts = Map[String, Long]().withDefaultValue(0L)
        for (word <- text.split("\\s+|,") if word.nonEmpty) counts(word.toLowerCase) += 1
        for (i <- 0 until numbers.length; j <- 1L to 2L) if (abs(numbers(i)) < -j) return None
        val table = Array.fill(2, 2)(0L)
        var total = BigInt(7).pow(30)
        while (total > 0) total /= 1000
        val parsed = try Some(text.toDouble) catch { case _: NumberFormatException => None }
        List(
            counts, table.map(_.sum).toList, total, parsed, (1L, 2.5), Left(true), Set(1L),
            ListBuffer(1L) ++= numbers, ArrayBuffer('a'), Stack(1).pop(), Queue(1), PriorityQueue(1).toList,
            numbers.sorted.distinct, numbers.sortBy(n => (n % 2, -n)), numbers.toSet, numbers.toVector,
            numbers.groupBy(identity).mapValues(_.size).toMap, numbers.sliding(2).toList,
            numbers.zipWithIndex.collect { case (n, i) if i % 2 == 0 => n }.foldLeft(0L)(_ max _),
            text.filter(_.isLetter).reverse.map(_.toUpper), new StringBuilder(text).append(1).mkString,
            "[aeiou]".r.findAllIn(text).toList, text.replaceAll("a+", ""), s"$total", f"${sqrt(2)}%.2f",
            BigDecimal(1.5).setScale(0, BigDecimal.RoundingMode.HALF_UP).toDouble, util.Try(text.toLong).isSuccess,
            Stream.from(1).take(2).toList, java.security.MessageDigest.getInstance("MD5").digest(text.getBytes).length)
    }
}
