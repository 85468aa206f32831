package passglot

import scala.collection.{Map, Seq, Set, mutable}

/** Copies a result into the library's own classes, so that no `equals` of a candidate's is asked. */
object Plain {
  def copy[T](value: T): T = plain(value).asInstanceOf[T]

  def isTuple(value: Product): Boolean = tupleClass(value).exists(_.isInstance(value))

  private def plain(value: Any): Any = value match {
    case null | _: String | _: Boolean | _: Char => value
    case _: Long | _: Int | _: Short | _: Byte | _: Double | _: Float => value
    case number: BigInt => BigInt(number.toString)
    case option: Option[_] => option.map(plain)
    case Left(item) => Left(plain(item))
    case Right(item) => Right(plain(item))
    case items: Seq[_] => plainItems(items)
    case items: Set[_] => mutable.Set(plainItems(items): _*)
    case entries: Map[_, _] =>
      val copy = mutable.Map[Any, Any]()
      for ((key, item) <- entries) copy(plain(key)) = plain(item)
      copy
    case tuple: Product if isTuple(tuple) =>
      val items = plainItems(tuple.productIterator).asInstanceOf[List[AnyRef]]
      tupleClass(tuple).get.getConstructors()(0).newInstance(items: _*)
    case _ => new Object
  }

  private def plainItems(items: TraversableOnce[Any]): List[Any] = {
    val copy = List.newBuilder[Any]
    for (item <- items) copy += plain(item)
    copy.result()
  }

  private def tupleClass(value: Product): Option[Class[_]] = {
    val arity = value.productArity
    if (arity >= 1 && arity <= 22) Some(Class.forName("scala.Tuple" + arity)) else None
  }
}
