//! Prints results and reads arguments in passglot's encoding.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::Hash;
use std::hint::black_box;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::panic::catch_unwind;

#[cfg(rehearsal)]
pub mod rehearsal;

const RESULTS: i32 = 3;
const PANIC_EXIT_CODE: i32 = 101;

/// Makes a block the program's entry point.
#[macro_export]
macro_rules! start {
    ($tests:block) => {
        #[unsafe(export_name = "main")]
        extern "C" fn passglot_start() -> i32 {
            $crate::exit_code_of(|| $tests)
        }
    };
}

pub fn exit_code_of(tests: fn()) -> i32 {
    catch_unwind(tests).map_or(PANIC_EXIT_CODE, |()| 0)
}

pub fn prove(proof: &str) {
    // Vectors and strings are compared by the C library, whose functions a program can replace.
    assert!(black_box("a") != black_box("b"), "the program has replaced memcmp");
    print(proof.to_string());
}

pub fn emit<T: Encode>(result: T) {
    let mut line = String::new();
    result.encode(&mut line);
    print(line);
}

fn print(line: String) {
    let mut results = ManuallyDrop::new(unsafe { File::from_raw_fd(RESULTS) });
    results.write_all((line + "\n").as_bytes()).unwrap();
}

fn put_count(tag: char, count: usize, line: &mut String) {
    *line += &format!("{tag}{count} ");
}

/// What is left of the arguments file, last word first.
pub struct Words(Vec<String>);

impl Words {
    pub fn of_cases() -> Words {
        let text = fs::read_to_string("arguments.txt").unwrap();
        Words(text.split_whitespace().rev().map(String::from).collect())
    }

    pub fn read<T: Decode>(&mut self) -> T {
        T::decode(self)
    }

    pub fn count(&mut self) -> usize {
        self.payload().parse().unwrap()
    }

    pub fn next_tag(&self) -> u8 {
        self.0.last().unwrap().as_bytes()[0]
    }

    fn payload(&mut self) -> String {
        self.0.pop().unwrap().split_off(1)
    }
}

pub trait Encode {
    fn encode(&self, line: &mut String);
}

pub trait Decode {
    fn decode(words: &mut Words) -> Self;
}

macro_rules! number {
    ($type:ty, $tag:literal) => {
        impl Encode for $type {
            fn encode(&self, line: &mut String) {
                *line += &format!("{}{:?} ", $tag, self);
            }
        }
        impl Decode for $type {
            fn decode(words: &mut Words) -> Self {
                words.payload().parse().unwrap()
            }
        }
    };
}
number!(isize, 'i');
number!(f64, 'f');

impl Encode for bool {
    fn encode(&self, line: &mut String) {
        *line += if *self { "b1 " } else { "b0 " };
    }
}
impl Decode for bool {
    fn decode(words: &mut Words) -> Self {
        words.payload() == "1"
    }
}

impl Encode for String {
    fn encode(&self, line: &mut String) {
        line.push('s');
        for byte in self.bytes() {
            *line += &format!("{byte:02x}");
        }
        line.push(' ');
    }
}
impl Decode for String {
    fn decode(words: &mut Words) -> Self {
        let hex = words.payload();
        let byte_at = |start| u8::from_str_radix(&hex[start..start + 2], 16).unwrap();
        String::from_utf8((0..hex.len()).step_by(2).map(byte_at).collect()).unwrap()
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, line: &mut String) {
        match self {
            Some(value) => value.encode(line),
            None => *line += "n ",
        }
    }
}
impl<T: Decode> Decode for Option<T> {
    fn decode(words: &mut Words) -> Self {
        if words.next_tag() != b'n' {
            return Some(words.read());
        }
        words.payload();
        None
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, line: &mut String) {
        put_count('l', self.len(), line);
        for item in self {
            item.encode(line);
        }
    }
}
impl<T: Decode> Decode for Vec<T> {
    fn decode(words: &mut Words) -> Self {
        (0..words.count()).map(|_| words.read()).collect()
    }
}

impl<K: Encode, V: Encode> Encode for HashMap<K, V> {
    fn encode(&self, line: &mut String) {
        put_count('m', self.len(), line);
        for (key, value) in self {
            key.encode(line);
            value.encode(line);
        }
    }
}
impl<K: Decode + Eq + Hash, V: Decode> Decode for HashMap<K, V> {
    fn decode(words: &mut Words) -> Self {
        (0..words.count()).map(|_| (words.read(), words.read())).collect()
    }
}

/// Covers the tuple of all these items, then each shorter one down to a pair.
macro_rules! tuples {
    ($last:ident) => {};
    ($($item:ident)+) => {
        impl<$($item: Encode),+> Encode for ($($item),+) {
            #[allow(non_snake_case)]
            fn encode(&self, line: &mut String) {
                let ($($item),+) = self;
                put_count('l', [$(stringify!($item)),+].len(), line);
                $($item.encode(line);)+
            }
        }
        impl<$($item: Decode),+> Decode for ($($item),+) {
            fn decode(words: &mut Words) -> Self {
                words.count();
                ($(words.read::<$item>()),+)
            }
        }
        shorter_tuples!($($item)+);
    };
}
macro_rules! shorter_tuples {
    ($first:ident $($rest:ident)+) => { tuples!($($rest)+); };
}
tuples!(A B C D E F G H I J K L);

/// Covers the enum that a prompt declares for values of mixed types.
#[macro_export]
macro_rules! encode_and_decode {
    ($value:ident) => {
        impl $crate::Encode for $value {
            fn encode(&self, line: &mut String) {
                match self {
                    $value::None => $crate::Encode::encode(&None::<bool>, line),
                    $value::Bool(held) => $crate::Encode::encode(held, line),
                    $value::Int(held) => $crate::Encode::encode(held, line),
                    $value::Float(held) => $crate::Encode::encode(held, line),
                    $value::Str(held) => $crate::Encode::encode(held, line),
                    $value::List(held) => $crate::Encode::encode(held, line),
                    $value::Map(held) => $crate::Encode::encode(held, line),
                }
            }
        }
        impl $crate::Decode for $value {
            fn decode(words: &mut $crate::Words) -> Self {
                match words.next_tag() {
                    b'n' => words.read::<Option<Self>>().unwrap_or($value::None),
                    b'b' => $value::Bool(words.read()),
                    b'i' => $value::Int(words.read()),
                    b'f' => $value::Float(words.read()),
                    b's' => $value::Str(words.read()),
                    b'm' => $value::Map(words.read()),
                    _ => $value::List(words.read()),
                }
            }
        }
    };
}
