# Class-data archives spare each JVM the loading of the classes that a rehearsal used.
kit=$PWD
sh prepare-jvm.sh
libraries=$kit/passglot.jar:/usr/share/java/javatuples.jar
internals=jdk.compiler/com.sun.tools.javac.api
javac --add-exports $internals=ALL-UNNAMED -XDstringConcat=inline -d server CompileServer.java
echo "Add-Exports: $internals" >manifest
"$(dirname "$(realpath "$(command -v javac)")")/jar" cfme server.jar manifest CompileServer -C server .

# Only G1 can write the archive's ready-made objects, but any collector can load them.
archive() {
    java -Xshare:dump -XX:+UseG1GC -Xmx1g -XX:SharedClassListFile="$1.list" \
        -XX:SharedArchiveFile="$kit/$1.jsa" -cp "$2" >/dev/null
}
cd rehearsal
echo token >requests
printf "%s\n" Problem.java PassglotTests.java >sources
java -XX:DumpLoadedClassList=compiler.list -jar "$kit/server.jar" "$libraries" \
    sources 4<requests 5>replies
grep -q 'token 0' replies
archive compiler "$kit/server.jar"
java -XX:DumpLoadedClassList=program.list -cp "$libraries:." passglot.Main 3>results >/dev/null
archive program "$libraries"
