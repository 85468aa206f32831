# Prints results and reads arguments in passglot's encoding.

hex <- function(text) paste(charToRaw(enc2utf8(text)), collapse = "")

from_hex <- function(digits) {
  ends <- 2 * seq_len(nchar(digits) / 2)
  if (!length(ends)) return("")
  text <- rawToChar(as.raw(strtoi(substring(digits, ends - 1, ends), 16L)))
  Encoding(text) <- "UTF-8"
  text
}

encode_scalars <- function(x) {
  words <- switch(typeof(x),
    logical = sprintf("b%d", x),
    character = sprintf("s%s", vapply(x, hex, "")),
    sprintf(ifelse(is.finite(x) & x == trunc(x) & abs(x) < 2^53, "i%.0f", "f%.17g"), as.double(x))
  )
  words[is.na(x) & !is.nan(x)] <- "n"
  words
}

# Functions such as sapply add names unasked, so names make a map only at the `map_depths`.
encode <- function(value, map_depths, depth = 0) {
  if (is.null(value)) return("n")
  if (is.factor(value)) value <- as.character(value)
  is_plain <- typeof(value) %in% c("logical", "integer", "double", "character", "list")
  if (!is_plain || is.data.frame(value) || length(dim(value)) > 2) {
    return(paste0("o", hex(class(value)[[1]])))
  }
  value <- unclass(value)
  if (is.matrix(value)) value <- lapply(seq_len(nrow(value)), function(row) value[row, ])
  keys <- if (depth %in% map_depths) names(value)
  items <- if (is.list(value)) {
    vapply(value, encode, "", map_depths, depth + 1)
  } else if (length(value)) {
    encode_scalars(as.vector(value))
  }
  words <- if (length(keys) && !anyDuplicated(keys)) {
    c(paste0("m", length(items)), rbind(encode_scalars(keys), items))
  } else if (is.list(value) || length(items) != 1) {
    c(paste0("l", length(items)), items)
  } else {
    items
  }
  paste(words, collapse = " ")
}

# Turns lists into vectors where `shape` has one. A list of shapes is recycled over the items.
reshape <- function(value, shape) {
  if (!is.list(value) || is.null(shape)) return(value)
  if (is.atomic(shape)) return(c(shape, unlist(value)))
  if (length(value)) Map(reshape, value, shape) else value
}

read_cases <- function(shapes) {
  words <- scan("arguments.txt", "", quiet = TRUE)
  tags <- substr(words, 1, 1)
  payloads <- substring(words, 2, nchar(words))
  position <- 0
  several <- function(count) lapply(seq_len(count), function(i) read())
  read <- function() {
    position <<- position + 1
    payload <- payloads[[position]]
    switch(tags[[position]],
      n = NULL,
      b = payload == "1",
      s = from_hex(payload),
      i = ,
      f = as.numeric(payload),
      m = {
        map <- list()
        for (i in seq_len(as.integer(payload))) {
          key <- read()
          if (is.numeric(key)) key <- payloads[[position]]
          map[as.character(key)] <- several(1)
        }
        map
      },
      several(as.integer(payload))
    )
  }
  lapply(seq_len(read()), function(i) Map(reshape, several(length(shapes)), shapes))
}
