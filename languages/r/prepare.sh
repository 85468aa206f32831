# Compiled now, or R would compile these functions again for each candidate.
Rscript -e 'harness <- new.env(parent = baseenv())
    for (file in c("printer.R", "harness.R")) sys.source(file, harness, keep.source = FALSE)
    for (name in ls(harness)) {
        if (is.function(harness[[name]])) harness[[name]] <- compiler::cmpfun(harness[[name]])
    }
    saveRDS(harness, "harness.rds", compress = FALSE)'
