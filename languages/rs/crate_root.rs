#![no_main]
const _: () = { extern crate passglot; };
include!("solution.rs");
