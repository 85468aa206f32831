# As Java, but for the file's name: an answer may make its class public.
extends: java
borrows: [jvm, compiler_fork, java]
plain:
  compile: ["javac -encoding UTF8 -proc:none Solution.java PassglotTests.java"]
  run: java -ea -Xmx1500m -Djava.io.tmpdir={scratch} -XX:-UsePerfData passglot.Main
fast:
  - compile: &warm_javac
      - server: >-
          java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmn64m -Xmx1g
          -XX:SharedArchiveFile={kit}/compiler.jsa -jar {kit}/server.jar
          {kit}/passglot.jar:/usr/share/java/javatuples.jar Solution.java
    run:
      server: env LD_PRELOAD={kit}/fork_jvm.so java -ea @{kit}/jvm_options -Djava.io.tmpdir={scratch} passglot.Main
  # For a sandbox that allows no fork server.
  - compile: *warm_javac
    run: java -ea @{kit}/jvm_options -Djava.io.tmpdir={scratch} passglot.Main
