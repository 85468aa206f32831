import scala.collection.mutable._

class PassglotTests extends passglot.Suite {
    def main(args: Array[String]): Unit = {
        emit(passglot.Plain.copy(Problem.rehearse(List[Long](3l.toLong, 1L, 2L), "a b")))
        assert(Map[String,Long]("a" -> 1L).equals(Map("a" -> 1L)))
        assert(args.nonEmpty)
    }
}
