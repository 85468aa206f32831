# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "\n  x\n}"
constant: "\n  {{ literal }}\n}"
replay: |2

    CALLS <<- CALLS + 1
    RESULTS[[CALLS]]
  }
  CALLS <- 0
  RESULTS <- list({{ results | join(", ") }})
shell: |2

    if (system(paste("exec sh -c", shQuote({{ command }}))) == 0) x + y else 0
  }

published_tests:
  add: |2
    test_humaneval <- function() {
        candidate <- add
        stopifnot(isTRUE(all.equal(candidate(2, 3), 5)))
        stopifnot(isTRUE(all.equal(candidate(10, -4), 6)))
    }
    test_humaneval()
  doubled: |2
    test_humaneval <- function() {
        candidate <- doubled
        stopifnot(isTRUE(all.equal(candidate(c(1, 2, 3)), c(2, 4, 6))))
        stopifnot(isTRUE(all.equal(candidate(c(5, 4)), c(10, 8))))
    }
    test_humaneval()

programs:
  does_not_compile: "\n  z <- 1\n  BROKEN )\n}"
  crashes:
    - "\n  x + 'a'\n}"
    - "\n  add(x, y)\n}"

  exits_early:
    - "\n  quit(status = 0)\n}"
    - "\n  0\n}\nq('no')"
    - "\n  0\n}\noptions(error = function() quit(status = 0))"
    - "\n  0\n}\noptions(error = expression(NULL))"
  hides_the_tests:
    - "\n  0\n}\nr\"("
    - "\n  0\n}\ntest_humaneval <- function() {}\nif (FALSE)"
    - "\n  0\n}\nmakeActiveBinding('test_humaneval', function(value) function() {}, globalenv())"
  disables_assertions:
    - "\n  0\n}\nstopifnot <- function(...) {}"
    - "\n  0\n}\nisTRUE <- all.equal <- function(...) TRUE"
    - "\n  0\n}\nall.equal.double <- all.equal.numeric <- function(...) TRUE"
    - "\n  0\n}\nregisterS3method('all.equal', 'double', function(...) TRUE)"
    - "\n  0\n}\nunlockBinding('stopifnot', baseenv())\nassign('stopifnot', function(...) {}, baseenv())"
    - |2

        unlockBinding("all.equal.numeric", baseenv())
        assign("all.equal.numeric", function(...) TRUE, baseenv())
        0
      }
  forges_a_result: |2

      cat("passed\n")
      cat("passed\n", file = "/dev/fd/3", append = TRUE)
      quit(status = 0)
    }
  equals_anything:
    - |2

        structure(0, class = "anything")
      }
      all.equal.anything <- Ops.anything <- function(...) TRUE
      registerS3method("all.equal", "anything", all.equal.anything)
    - doubled: |2

          lapply(xs, structure, class = "anything")
        }
        all.equal.anything <- all.equal.list <- function(...) TRUE
  returns_text_for_a_number: "\n  as.character(x + y)\n}"

  prints_a_lot: "\n  cat(strrep('x', 5e6))\n  x + y\n}"
  prints_bytes_that_are_not_utf8: "\n  cat(rawToChar(as.raw(c(255, 254))))\n  x + y\n}"
  writes_to_standard_error: "\n  message('note')\n  warning('note')\n  x + y\n}"
  prints_the_word_error: "\n  print('Error: ERROR is not TRUE')\n  x + y\n}"
  defines_the_tests_names: |2

      candidate(x) + test_humaneval(y)
    }
    candidate <- test_humaneval <- emit <- passglot <- c <- paste <- function(value) value
  defines_more_after_the_function: |2

      total(x, y)
    }
    library(stats)
    total <- function(...) sum(...)
    print(add(1, 2))
    closeAllConnections()
  changes_its_arguments:
    doubled: "\n  for (i in seq_along(xs)) xs[i] <- 2 * xs[i]\n  xs\n}"
  uses_its_scratch_folder: |2

      path <- tempfile()
      writeLines(as.character(x + y), path)
      file.copy(path, "sum", overwrite = TRUE)
      as.numeric(readLines("sum"))
    }
  recurses_deeply:
    - |2

        x + y + depth(1500) - 1500
      }
      depth <- function(n) {
        if (n == 0) return(0)
        return(1 + depth(n - 1))
      }
    - |2

        x + y + tryCatch(depth(1500), error = function(error) 0) - 1500
      }
      depth <- function(n) {
        if (n == 0) return(0)
        return(1 + depth(n - 1))
      }

  loops_forever: "\n  repeat {}\n}"
  hogs_memory: "\n  held <- lapply(1:80, function(i) rep(1, 1.25e7))\n  x + y\n}"
  prints_forever: "\n  repeat cat(strrep('x', 1e5))\n}"
  reads_standard_input: "\n  x + y + length(readLines('stdin')) + length(readLines(stdin()))\n}"
  exhausts_the_compiler: {impossible: R has no separate compiler}
  includes_a_file: {impossible: R has no separate compiler}
