#lang racket/base
;; Runs each candidate in a fork of this process, which has the language and its macros loaded.
(require ffi/unsafe ffi/unsafe/port racket/runtime-path "harness.rkt")

(define REQUESTS 4)
(define REPLIES 5)
(define-runtime-path REHEARSAL "rehearsal.rkt")

(define fork (get-ffi-obj "fork" #f (_fun -> _int)))
(define getpid (get-ffi-obj "getpid" #f (_fun -> _int)))
(define close (get-ffi-obj "close" #f (_fun _int -> _int)))
(define wait-for
  (get-ffi-obj "waitpid" #f
               (_fun _int (status : (_ptr o _int)) (_int = 0) -> (pid : _int)
                     -> (if (positive? pid) status (error "waitpid failed")))))

(define (exit-code status)
  (define signal (bitwise-and status 127))
  (if (zero? signal) (arithmetic-shift status -8) (- signal)))

(define (run-candidate)
  (close REQUESTS)
  (close REPLIES)
  (random-seed (bitwise-and (+ (current-milliseconds) (getpid)) #x7fffffff))
  (run-and-exit))

(define (serve)
  (define requests (unsafe-file-descriptor->port REQUESTS 'requests '(read)))
  (define replies (unsafe-file-descriptor->port REPLIES 'replies '(write)))
  (file-stream-buffer-mode replies 'line)
  (displayln "ready" replies)
  (for ([token (in-lines requests)])
    (define pid (fork))
    (cond
      [(zero? pid) (run-candidate)]
      [(positive? pid) (fprintf replies "~a ~a\n" token (exit-code (wait-for pid)))]
      [else (error "fork failed")])))

(module+ main
  (module-declared? REHEARSAL #t)
  (void (compile-tests '((let ([candidate list]) (check-within (candidate 1) (list 1) 0.1)))))
  (collect-garbage) ; a collection in a child then has nothing old to move
  (serve))
