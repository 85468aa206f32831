#lang racket

;; Never run. The fork server compiles it, which loads what the usual macros need.
(struct point (x y))

(define (rehearse items #:limit [limit 1])
  (define-values (low high) (partition even? items))
  (for*/fold ([total 0]) ([item (in-list low)] [i (in-range limit)] #:when (odd? i))
    (match (sort high < #:key abs)
      [(list a b ...) (case a [(1) (string-split "a b" #:trim? #f)] [else `(,total)])]
      [_ (let loop ([n item]) (cond [(zero? n) (for/list ([c "text"]) c)] [else (loop (- n 1))]))])))

(rehearse '(1 2))
