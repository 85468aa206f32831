# Runs solution.R in the global environment, and tests.R in one that never looks there.

# What decides an assertion: these functions, and all that they call by name.
comparison_functions <- local({
  found <- NULL
  function() {
    if (is.null(found)) {
      methods <- paste0("all.equal.", c("default", "numeric", "character", "list", "raw"))
      roots <- c("stopifnot", "isTRUE", "all.equal", "attr.all.equal", "mode", methods)
      called <- unlist(lapply(mget(roots, baseenv()), function(f) all.names(body(f))))
      found <<- Filter(is.function, mget(unique(c(roots, called)), baseenv(), ifnotfound = NA))
    }
    found
  }
})

# Returns a function that stops if R's comparison has been replaced, or given a new method.
watch_comparison <- function() {
  # Taken now, because the solution can replace these too.
  identical <- identical
  mget <- mget
  stop <- stop
  base <- baseenv()
  global <- globalenv()
  types <- c("double", "integer", "logical", "NULL", "numeric", "character", "list", "default")
  methods <- paste0("all.equal.", c(types, "matrix", "array"))
  watched <- names(comparison_functions())
  state <- function() {
    list(
      mget(watched, base),
      mget(methods, global, ifnotfound = NA, inherits = TRUE),
      mget(methods, .__S3MethodsTable__., ifnotfound = NA)
    )
  }
  before <- state()
  function() if (!identical(state(), before)) stop("the solution changed how R compares values")
}

# An object with a class could bring its own all.equal. No published test expects one.
without_objects <- function(value) {
  if (is.object(value)) return(structure(list(), was = class(value)))
  if (is.list(value)) value[] <- lapply(value, without_objects)
  value
}

load_solution <- function(name) {
  expressions <- tryCatch(parse("solution.R", keep.source = FALSE), error = function(error) {
    stop(errorCondition(conditionMessage(error), class = "passglotSyntaxError"))
  })
  for (expression in expressions) eval(expression, globalenv())
  get(name, globalenv(), mode = "function", inherits = FALSE)
}

load_guarded_solution <- function(name) {
  check_comparison <- watch_comparison()
  candidate <- load_solution(name)
  check_comparison()
  function(...) {
    result <- without_objects(candidate(...))
    check_comparison()
    result
  }
}

describe <- function(error) {
  call <- conditionCall(error)
  place <- if (!is.null(call)) paste(" in", deparse(call, nlines = 1))
  kind <- if (inherits(error, "passglotSyntaxError")) "Syntax error" else "Error"
  paste0(kind, place, ": ", conditionMessage(error))
}

run_tests <- function() {
  tests <- parse("tests.R", keep.source = FALSE)
  unlink("tests.R")
  print_line <- function(line) {
    force(line)
    results <- file("/dev/fd/3", "a", raw = TRUE) # not kept open: closeAllConnections() is a habit
    writeLines(line, results)
    close(results)
  }
  scope <- new.env(parent = baseenv())
  scope$passglot <- list(
    load = load_solution,
    load_guarded = load_guarded_solution,
    read_cases = read_cases,
    print = print_line,
    printer = function(map_depths) function(value) print_line(encode(value, map_depths))
  )
  for (expression in tests) eval(expression, scope)
}

# Returns the exit code.
run <- function(out_of_stack = 1) {
  tryCatch({ run_tests(); 0 }, error = function(error) {
    cat(describe(error), "\n", sep = "", file = stderr())
    if (inherits(error, "stackOverflowError")) out_of_stack else 1
  })
}
