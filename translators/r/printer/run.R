quit("no", readRDS(file.path(Sys.getenv("PASSGLOT_KIT"), "harness.rds"))$run(), runLast = FALSE)
