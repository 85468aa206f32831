# R loads each function from disk on first use. Loading them here spares every fork that.
invisible(eapply(baseenv(), is.function))
invisible(list(utils::head, utils::tail, utils::combn, stats::setNames, stats::median))
invisible(list(utils::head(1:2, 1), utils::tail(1:2, 1), stats::median(1:2)))
invisible(harness$comparison_functions())
