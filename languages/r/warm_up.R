# R loads each function from disk on first use. Loading them here spares every fork that.
invisible(eapply(baseenv(), is.function))
invisible(list(utils::head, utils::tail, utils::combn, stats::setNames, stats::median))
invisible(list(utils::head(1:2, 1), utils::tail(1:2, 1), stats::median(1:2)))
invisible(harness$comparison_functions())
invisible(gc())
# The gaps that the collection left lie on many pages, and a child would copy each that it used.
filler <- lapply(rep(c(1, 2, 4, 8, 16), 4000), function(size) pairlist(numeric(size), 0, 0, 0))
