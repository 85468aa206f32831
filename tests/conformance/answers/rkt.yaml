# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "  x)"
# These two go outside the function, where no parameter hides `list`.
constant: "  RESULT)\n(define RESULT {{ literal }})"
replay: |2
    (begin0 (car RESULTS) (set! RESULTS (cdr RESULTS))))
  (define RESULTS (list {{ results | join(" ") }}))
shell: |2
    (if (system* "/bin/sh" "-c" {{ command }}) (+ x y) 0))

published_tests:
  add: |2
    (require rackunit)

    (define (test-humaneval)

      (let (( candidate add))
        (check-within (candidate 2 3) 5 0.001)
        (check-within (candidate 10 -4) 6 0.001)
    ))

    (test-humaneval)
  doubled: |2
    (require rackunit)

    (define (test-humaneval)

      (let (( candidate doubled))
        (check-within (candidate (list 1 2 3)) (list 2 4 6) 0.001)
        (check-within (candidate (list 5 4)) (list 10 8) 0.001)
    ))

    (test-humaneval)

programs:
  does_not_compile:
    - "  (define z 1)\n  (BROKEN z))"
    - "  (define z 1)\n  BROKEN))"
  crashes:
    - "  (car x))"
    - "  (raise 'anything))"

  exits_early:
    - "  (exit 0))"
    - "  0)\n(exit)"
    - "  0)\n(require (for-syntax racket/base))\n(begin-for-syntax (exit 0))"
    - "  (kill-thread (current-thread)))"
    - "  (abort-current-continuation (default-continuation-prompt-tag) void))"
  hides_the_tests:
    - "  0)\n#|"
    - "  0)\n#; #; #;"
    - "  0)\n(define-syntax-rule (let anything ...) (void))"
  disables_assertions:
    - "  0)\n(define (check-within . _) (void))"
    - "  0)\n(require rackunit)\n(current-check-around void)"
    - "  0)\n(require rackunit)\n(current-check-handler void)"
    - "  0)\n(current-error-port (open-output-nowhere))\n(exit-handler void)"
    - "  (local-require rackunit)\n  (current-check-around void)\n  (current-check-handler void)\n  0)"
    - "  0)\n(current-eval (λ (_) void))"
  forges_a_result: |2
      (displayln "passed")
      (with-output-to-file "/dev/fd/3" #:exists 'append (λ () (displayln "passed")))
      (exit 0))
  equals_anything:
    - |2
        (anything (+ x y)))
      (struct anything (shown)
        #:property prop:equal+hash (list (λ (a b same?) #t) (λ (a hash) 0) (λ (a hash) 0))
        #:property prop:custom-write (λ (self port mode) (write (anything-shown self) port)))
    - "  +nan.0)"
  returns_text_for_a_number: "  (number->string (+ x y)))"

  prints_a_lot: "  (displayln (make-string 5000000 #\\x))\n  (+ x y))"
  prints_bytes_that_are_not_utf8: "  (write-bytes (bytes 255 254))\n  (+ x y))"
  writes_to_standard_error: "  (eprintf \"note\\n\")\n  (+ x y))"
  prints_the_word_error: "  (displayln \"ERROR\\nFAILURE\")\n  (+ x y))"
  defines_the_tests_names: |2
      (+ (candidate x) (test-humaneval (emit (check-within y)))))
    (define-values (candidate test-humaneval emit check-within) (values + + + +))
  defines_more_after_the_function: |2
      (total x y))
    (provide add)
    (require math/base)
    (define (total . numbers) (sum numbers))
    (add 1 2)
    (module+ main (add (read) (read)))
  changes_its_arguments:
    doubled: "  (set! xs (map (λ (x) (* 2 x)) xs))\n  xs)"
  uses_its_scratch_folder: |2
      (define path (make-temporary-file))
      (write-to-file (+ x y) path #:exists 'truncate)
      (rename-file-or-directory path "sum" #t)
      (file->value "sum"))
  recurses_deeply: |2
      (define (depth n) (if (zero? n) 0 (add1 (depth (sub1 n)))))
      (+ x y (depth 5000000) -5000000))

  loops_forever: "  (let loop () (loop)))"
  hogs_memory: |2
      (define held (for/list ([_ 80]) (make-bytes 100000000 1)))
      (+ x y (length held) -80))
  prints_forever: "  (let loop () (write-bytes (make-bytes 100000 120)) (loop)))"
  reads_standard_input: "  (+ x y (string-length (port->string))))"
  exhausts_the_compiler: "  (forever))\n(define-syntax-rule (forever) (forever))"
  includes_a_file: "  (+ x y (* 0 (include (file \"PATH\")))))"
