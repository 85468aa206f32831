#lang racket
;; Compiles tests.rkt, then runs it against solution.rkt, a module that it cannot be changed by.
(require (rename-in rackunit [check-within check-within/macro]) "printer.rkt")
(provide compile-tests run-and-exit)

;; As a function it makes the same check, and spares each use a costly expansion.
(define check-within check-within/macro)

(define (give-up message)
  (eprintf "~a\n" message)
  (exit 1))

(define (describe raised)
  (if (exn? raised) (exn-message raised) (format "uncaught exception: ~e" raised)))

(define (require-solution)
  (define path (path->complete-path "solution.rkt"))
  (with-handlers ([(disjoin exn:fail:read? exn:fail:syntax?)
                   (λ (error) (give-up (~a "Syntax error: " (exn-message error))))])
    (module-declared? path #t))
  (dynamic-require path 'passglot-entry))

;; The solution gets a thread of its own. There it can set no parameter of the tests', such as
;; rackunit's handler, and read none of their continuation marks.
(define (load-solution)
  (define calls (make-channel))
  (define answers (make-channel))
  (define (answer-calls)
    (with-handlers ([(const #t) (λ (raised) (give-up (describe raised)))])
      (define function (require-solution))
      (let loop ()
        (channel-put answers (apply function (channel-get calls)))
        (loop))))
  (define ended (wrap-evt (thread answer-calls) (λ (_) (give-up "the solution's thread ended"))))
  (λ arguments
    (sync (channel-put-evt calls arguments) ended)
    (sync answers ended)))

;; The tests see this module's names. The namespace stays empty, as a script's is.
(define (compile-tests forms)
  (define body (remove* '((require rackunit)) forms))
  (eval-syntax (datum->syntax #'here `(λ () ,@body))))

(define (run-and-exit)
  (define run-tests (compile-tests (file->list "tests.rkt")))
  (delete-file "tests.rkt")
  (define report (current-check-handler))
  (parameterize ([current-check-handler (λ (failure) (report failure) (exit 1))])
    (run-tests))
  (exit 0))

(module+ main
  (run-and-exit))
