ocamlc -c passglot.ml
