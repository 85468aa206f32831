javac -XDstringConcat=inline -cp /usr/share/java/javatuples.jar -d classes passglot/*.java
"$(dirname "$(realpath "$(command -v javac)")")/jar" cf passglot.jar -C classes passglot
