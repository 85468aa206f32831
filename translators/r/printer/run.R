readRDS(file.path(Sys.getenv("PASSGLOT_KIT"), "harness.rds"))$run_and_quit()
