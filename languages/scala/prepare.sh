ln -s "$(dirname "$(realpath "$(command -v scalac)")")/../lib" lib
JAVA_OPTS=-XX:TieredStopAtLevel=1 scalac -d passglot.jar passglot/*.scala
