rustc --edition=2021 --crate-type=rlib passglot.rs
