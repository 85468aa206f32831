#lang racket/base
;; Runs each candidate in a fork of this process, which has the language and its macros loaded.
(require ffi/unsafe ffi/unsafe/port racket/runtime-path "harness.rkt")

(define REQUESTS 4)
(define REPLIES 5)
(define MADV_COLLAPSE 25)
(define SHORT-RUN 8) ; too few programs to repay huge pages
(define-runtime-path REHEARSAL "rehearsal.rkt")

(define fork (get-ffi-obj "fork" #f (_fun -> _int)))
(define getpid (get-ffi-obj "getpid" #f (_fun -> _int)))
(define close (get-ffi-obj "close" #f (_fun _int -> _int)))
(define madvise (get-ffi-obj "madvise" #f (_fun _uintptr _size _int -> _int)))
(define wait-for
  (get-ffi-obj "waitpid" #f
               (_fun _int (status : (_ptr o _int)) (_int = 0) -> (pid : _int)
                     -> (if (positive? pid) status (error "waitpid failed")))))

(define (exit-code status)
  (define signal (bitwise-and status 127))
  (if (zero? signal) (arithmetic-shift status -8) (- signal)))

(define (from-hex digits) (string->number (bytes->string/latin-1 digits) 16))

;; Each fork copies and then frees the heap's page table, which huge pages make 512 times smaller.
(define (move-heap-to-huge-pages)
  (define (anonymous-ranges maps)
    (regexp-match* #px"(?m:^(\\w+)-(\\w+) rw.p \\w+ 00:00 0 *$)" maps #:match-select cdr))
  (for ([range (call-with-input-file "/proc/self/maps" anonymous-ranges)])
    (define-values (start end) (apply values (map from-hex range)))
    (madvise start (- end start) MADV_COLLAPSE)))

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
  (for ([token (in-lines requests)] [count (in-naturals 1)])
    (when (= count SHORT-RUN) (move-heap-to-huge-pages))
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
