# As Java, but for the file's name: an answer may make its class public.
extends: java
borrows: [java]
plain:
  compile: ["javac -encoding UTF8 -proc:none Solution.java PassglotTests.java"]
  run: java -ea -Xmx1500m -Djava.io.tmpdir={scratch} -XX:-UsePerfData passglot.Main
fast:
  - compile:
      - server: >-
          java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmn64m -Xmx1g
          -XX:SharedArchiveFile={kit}/compiler.jsa -jar {kit}/server.jar
          {kit}/passglot.jar:/usr/share/java/javatuples.jar Solution.java
    run: >-
      java -ea -Xmx1500m -Djava.io.tmpdir={scratch} -XX:-UsePerfData -XX:+UseSerialGC
      -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
      -XX:SharedArchiveFile={kit}/program.jsa -Djdk.reflect.useNativeAccessorOnly=true passglot.Main
