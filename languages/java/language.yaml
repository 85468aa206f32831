name: Java
version: javac -version
timeout: 15
borrows: [jvm, c_servers]
environment:
  CLASSPATH: "{kit}/passglot.jar:/usr/share/java/javatuples.jar:."
# Compiled frames are smaller, so near the stack's limit a verdict depends on how soon the JIT gets a
# CPU. The usual 1 MiB puts that at 8,000 calls deep, which answers reach.
plain:
  # With more stack than the server has, javac accepts all that the server does.
  compile: ["javac -J-Xss16m -encoding UTF8 -proc:none @{kit}/sources"]
  run: java -ea -Xss8m -Xmx1500m -Djava.io.tmpdir={scratch} -XX:-UsePerfData passglot.Main
fast:
  - compile: &warm_javac
      - server: >-
          java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmn64m -Xmx1g
          -XX:SharedArchiveFile={kit}/compiler.jsa -jar {kit}/server.jar
          {kit}/passglot.jar:/usr/share/java/javatuples.jar {kit}/sources
    run:
      server: >-
        env LD_PRELOAD={kit}/fork_jvm.so java -ea -Xss8m @{kit}/jvm_options -Djava.io.tmpdir={scratch}
        passglot.Main
    recheck_if: &javac_crashed An exception has occurred in the compiler|system is out of resources
  # For a sandbox that allows no fork server.
  - compile: *warm_javac
    run: java -ea -Xss8m @{kit}/jvm_options -Djava.io.tmpdir={scratch} passglot.Main
    recheck_if: *javac_crashed
standalone:
  file: "{main}.java"
  classes: '(?ma)^(?:public |final )*class (\w{1,200})'
  entry: '\bvoid\s+main\s*\('
  recipe:
    compile:
      - javac -J-Xss16m -encoding UTF8 -proc:none {main}.java
    run: java -Xmx1500m -Xss64m -XX:-UsePerfData -XX:+UseSerialGC {main}
out_of_memory: java\.lang\.OutOfMemoryError(?!.*native thread)
host:
  needs: [javac, java, /usr/share/java/javatuples.jar]
  install: apt install default-jdk-headless libjavatuples-java gcc libc6-dev
  reads: [/etc/java*]
