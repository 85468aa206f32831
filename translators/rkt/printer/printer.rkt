#lang racket/base
;; Prints results and reads arguments in passglot's encoding.
(require ffi/unsafe/port racket/list racket/set racket/string)
(provide print-line emit read-cases)

(define RESULTS 3)
(define results (unsafe-file-descriptor->port RESULTS 'results '(write)))

(define (print-line line)
  (displayln line results)
  (flush-output results))

(define (emit value)
  (print-line (encode value)))

(define (hex text)
  (string-append* (for/list ([byte (in-bytes (string->bytes/utf-8 text))])
                    (substring (number->string (+ 256 byte) 16) 1))))

(define (from-hex digits)
  (bytes->string/utf-8
   (apply bytes (for/list ([i (in-range 0 (string-length digits) 2)])
                  (string->number (substring digits i (+ i 2)) 16)))))

(define NON-FINITE '(("inf" . +inf.0) ("-inf" . -inf.0) ("nan" . +nan.0)))

(define (float->text number)
  (or (for/first ([entry (in-list NON-FINITE)] #:when (eqv? (cdr entry) number)) (car entry))
      (number->string number)))

(define (text->float text)
  (cond [(assoc text NON-FINITE) => cdr]
        [else (exact->inexact (string->number text))]))

(define (encode value)
  (define (collection tag size items)
    (string-join (cons (format "~a~a" tag size) (map encode items))))
  (cond
    [(boolean? value) (if value "b1" "b0")]
    [(exact-integer? value) (format "i~a" value)]
    [(real? value) (format "f~a" (float->text (exact->inexact value)))]
    [(string? value) (format "s~a" (hex value))]
    [(list? value) (collection "l" (length value) value)]
    [(hash? value) (collection "m" (hash-count value) (append* (hash-map value list)))]
    [(or (set? value) (set-mutable? value)) (collection "l" (set-count value) (set->list value))]
    [else (format "o~a" (hex (format "~.s" value)))]))

(define (read-cases arity)
  (call-with-input-file "arguments.txt"
    (λ (in)
      (define (several count) (for/list ([_ (in-range count)]) (next)))
      (define (next)
        (define word (bytes->string/latin-1 (car (regexp-match #px#"\\S+" in))))
        (define payload (substring word 1))
        (case (string-ref word 0)
          [(#\n) #f]
          [(#\b) (equal? payload "1")]
          [(#\i) (string->number payload)]
          [(#\f) (text->float payload)]
          [(#\s) (from-hex payload)]
          [(#\e) (list->set (several (string->number payload)))]
          [(#\m) (apply hash (several (* 2 (string->number payload))))]
          [else (several (string->number payload))]))
      (for/list ([_ (in-range (next))]) (several arity)))))
