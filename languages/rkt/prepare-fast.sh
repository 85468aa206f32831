raco make fork-server.rkt
