# Class-data archives spare each JVM the loading of the classes that a rehearsal used.
kit=$PWD
sh prepare-jvm.sh
JAVA_OPTS=-XX:TieredStopAtLevel=1 scalac -d server.jar CompileServer.scala

rehearse() {
    name=$1
    shift
    java -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$name.list" "$@"
}
# Only G1 can write the archive's ready-made objects, but any collector can load them.
archive() {
    name=$1
    shift
    java -Xshare:dump -XX:+UseG1GC -Xmx1g -XX:SharedClassListFile="$name.list" \
        -XX:SharedArchiveFile="$kit/$name.jsa" "$@" >/dev/null
}
compiler=$kit/server.jar:$kit/lib/scala-library.jar:$kit/lib/scala-reflect.jar:$kit/lib/scala-compiler.jar
library=-Xbootclasspath/a:$kit/lib/scala-library.jar:$kit/passglot.jar

cd rehearsal
echo token >requests
rehearse compiler -cp "$compiler" CompileServer -cp "$kit/lib/*:$kit/passglot.jar" \
    Problem.scala PassglotTests.scala 4<requests 5>replies
grep -q 'token 0' replies
archive compiler -cp "$compiler"
rehearse program "$library" -Djdk.reflect.useNativeAccessorOnly=true passglot.Main 3>results 2>errors || :
grep -q 'assertion failed' errors
archive program "$library"
