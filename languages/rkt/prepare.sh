raco make harness.rkt
