name: Scala
version: scalac -version
timeout: 15
borrows: [jvm, c_servers]
plain:
  # With more stack and heap than the server has, scalac accepts all that the server does.
  compile:
    - >-
      scalac -J-Xmx1500m -J-Xss16m -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp {kit}/passglot.jar
      Problem.scala PassglotPublished.scala PassglotTests.scala
  run: >-
    scala -J-Xmx1500m -J-Xss8m -J-XX:-UsePerfData -Djava.io.tmpdir={scratch}
    -cp {kit}/passglot.jar:. passglot.Main
fast:
  - compile: &warm_scalac
      - server: >-
          java -Xmx1g -Xss2m -Xmn128m -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1
          -XX:SharedArchiveFile={kit}/compiler.jsa
          -cp {kit}/server.jar:{kit}/lib/scala-library.jar:{kit}/lib/scala-reflect.jar:{kit}/lib/scala-compiler.jar
          CompileServer -encoding UTF-8 -nowarn -cp {kit}/lib/*:{kit}/passglot.jar
          Problem.scala PassglotPublished.scala PassglotTests.scala
    run:
      server: >-
        env LD_PRELOAD={kit}/fork_jvm.so java -Xss8m @{kit}/jvm_options -Djava.io.tmpdir={scratch}
        -Xbootclasspath/a:{kit}/lib/scala-library.jar:{kit}/passglot.jar -cp .:{kit}/lib/* passglot.Main
  # For a sandbox that allows no fork server.
  - compile: *warm_scalac
    run: >-
      java -Xss8m @{kit}/jvm_options -Djava.io.tmpdir={scratch}
      -Xbootclasspath/a:{kit}/lib/scala-library.jar:{kit}/passglot.jar -cp .:{kit}/lib/* passglot.Main
standalone:
  file: Main.scala
  classes: '(?ma)^object (\w{1,200})'
  entry: '\bdef\s+main\s*\(|\bextends\s+App\b'
  recipe:
    compile:
      - scalac -J-Xmx1500m -J-Xss16m -J-XX:-UsePerfData -encoding UTF-8 -nowarn Main.scala
    run: java -Xmx1500m -Xss64m -XX:-UsePerfData -XX:+UseSerialGC -cp .:{kit}/lib/* {main}
out_of_memory: java\.lang\.OutOfMemoryError(?!.*native thread)
host:
  needs: [scalac, scala, java]
  install: apt install scala gcc libc6-dev
  reads: [/etc/java*]
