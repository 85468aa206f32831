# Runs each candidate in a fork of this interpreter, which has the usual functions loaded.
# This code never looks in the global environment, where a candidate may define `sum` or `quit`.
local(envir = new.env(parent = baseenv()), {
  REQUESTS <- 4L
  REPLIES <- 5L
  OUT_OF_STACK <- 9L
  TOO_SLOW <- 10L
  INTERPRETING_SECONDS <- 0.05 # about what starting the compiler costs
  # quit() starts a shell to clean up, so a child ends itself with this signal plus its exit code.
  FIRST_SIGNAL <- 40L

  kit <- Sys.getenv("PASSGLOT_KIT")
  harness <- readRDS(file.path(kit, "harness.rds"))
  close_descriptors <- parallel:::closeFD
  send_signal <- tools::pskill
  # R's own fork hides the exit code. These two take at most a pointer, so .C can call them.
  library <- dyn.load(file.path(R.home("lib"), "libR.so"))
  fork <- getNativeSymbolInfo("fork", library)
  wait <- getNativeSymbolInfo("wait", library)

  run_compiled <- function() {
    unlink("use_compiler")
    compiler::enableJIT(usual_level)
    harness$run(OUT_OF_STACK)
  }

  # A library function may catch the limit's error, so the clock decides, and not the exit code.
  run_interpreted <- function() {
    code <- tryCatch(error = function(error) TOO_SLOW, {
      setTimeLimit(cpu = INTERPRETING_SECONDS)
      code <- harness$run(OUT_OF_STACK)
      setTimeLimit()
      code
    })
    in_time <- sum(proc.time()[-3]) < INTERPRETING_SECONDS
    if (in_time || code == OUT_OF_STACK) code else TOO_SLOW
  }

  run_candidate <- function() {
    close(requests)
    close(replies)
    close_descriptors(c(REQUESTS, REPLIES))
    tempdir(check = TRUE)
    code <- if (file.exists("use_compiler")) run_compiled() else run_interpreted()
    send_signal(Sys.getpid(), FIRST_SIGNAL + code)
    quit("no", code, runLast = FALSE) # where the sandbox refuses signals
  }

  exit_code <- function(status) {
    signal <- status %% 128L
    if (signal >= FIRST_SIGNAL) signal - FIRST_SIGNAL else if (signal) -signal else status %/% 256L
  }

  usual_level <- compiler::enableJIT(0)
  source(file.path(kit, "warm_up.R"), local = TRUE)
  server <- Sys.getpid()
  requests <- file(paste0("/dev/fd/", REQUESTS), "r", raw = TRUE)
  replies <- file(paste0("/dev/fd/", REPLIES), "w", raw = TRUE)
  reply <- "ready"
  repeat {
    writeLines(reply, replies)
    flush(replies)
    token <- readLines(requests, 1)
    if (!length(token)) break
    .C(fork)
    if (Sys.getpid() != server) run_candidate()
    code <- exit_code(.C(wait, status = -1L)$status)
    if (code == OUT_OF_STACK) message("out of stack")
    if (code == TOO_SLOW) message("too slow to interpret")
    reply <- paste(token, code)
  }
})
