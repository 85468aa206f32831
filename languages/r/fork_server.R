# Runs each candidate in a fork of this interpreter, which has the usual functions loaded.
local({
  REQUESTS <- 4L
  REPLIES <- 5L
  OUT_OF_STACK <- 9L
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

  # Compiling a short function costs more than interpreting it, but interpreted calls run out of
  # stack sooner. The plain path then decides; a solution that could catch that, or look at the
  # compiler, keeps the compiler.
  needs_compiler <- function() {
    text <- readLines("solution.R", warn = FALSE)
    any(grepl("\\btry|Handlers|compiler", text, perl = TRUE, useBytes = TRUE))
  }

  run_candidate <- function() {
    close(requests)
    close(replies)
    close_descriptors(c(REQUESTS, REPLIES))
    tempdir(check = TRUE)
    if (needs_compiler()) compiler::enableJIT(usual_level)
    code <- harness$run(OUT_OF_STACK)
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
    reply <- paste(token, code)
  }
})
