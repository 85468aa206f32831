//! Never run. Unoptimised crates share the instances of generic functions, so a candidate links to
//! those that are used here, and LLVM need not generate them again.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

use crate::{emit, Encode};

fn result<T: Encode + PartialEq + Debug + Clone>(value: T) {
    assert_eq!(value, value.clone());
    emit(value);
}

fn vector<T: Clone + PartialEq>(mut items: Vec<T>, item: T) {
    let mut others = Vec::with_capacity(items.len());
    for each in &items {
        others.push(each.clone());
    }
    for each in items.clone() {
        others.insert(0, each);
    }
    for (index, each) in items.iter().enumerate() {
        others[index] = each.clone();
    }
    for each in items.iter().rev() {
        others.contains(each);
    }
    for each in items.iter_mut() {
        *each = others[0].clone();
    }
    items.extend(vec![item.clone()]);
    items.extend(vec![item; 1]);
    items.extend_from_slice(&others[1..]);
    items.append(&mut others[..1].to_vec());
    items.append(&mut others[0..1].iter().cloned().collect());
    items.reverse();
    items.swap(0, 1);
    items.remove(0);
    items.pop().unwrap();
    items.first().unwrap();
    items.last().unwrap();
    items.dedup();
    items.clear();
    items.is_empty();
    Vec::<T>::new();
}

fn ordered<T: Ord + Clone>(mut items: Vec<T>) {
    items.sort();
    items.sort_unstable();
    items.iter().max();
    items.iter().min();
    items[0].clone().max(items[1].clone()).min(items[2].clone());
}

fn key<K: Hash + Eq + Clone>(items: Vec<K>, key: K) {
    let mut set: HashSet<K> = items.clone().into_iter().collect();
    set.insert(key.clone());
    set.contains(&key);
    set.len();
    set.into_iter().collect::<Vec<K>>();
    HashSet::<K>::new();
    counts::<K, i32>(key.clone());
    counts::<K, isize>(key.clone());
    counts::<K, usize>(key);
}

fn counts<K: Hash + Eq + Clone, V: Default>(key: K) {
    let mut counts = HashMap::new();
    counts.entry(key.clone()).or_insert(V::default());
    counts.insert(key.clone(), V::default());
    counts.get(&key);
    counts.contains_key(&key);
    for _ in &counts {}
    for _ in counts {}
}

macro_rules! for_types {
    ($function:ident $arguments:tt: $($type:ty),+) => { $($function::<$type>$arguments;)+ };
}

fn any<T>() -> T {
    unreachable!()
}

pub fn collections() {
    for_types!(result(any()): bool, isize, f64, String, (isize, isize), Option<isize>, Option<String>);
    for_types!(result(any()): Vec<isize>, Vec<f64>, Vec<String>, Vec<Vec<isize>>, HashMap<String, isize>);
    for_types!(vector(any(), any()): isize, usize, f64, char, String, &str, Vec<isize>, (isize, isize));
    for_types!(ordered(any()): isize, usize, char, String, &str);
    for_types!(key(any(), any()): isize, char, String);
}

macro_rules! ranges {
    ($($end:expr),+) => {$(
        for _ in 0..$end {}
        for _ in 0..=$end {}
        for _ in (0..$end).rev() {}
        for _ in (0..=$end).rev() {}
        for _ in (0..$end).step_by(2) {}
        for _ in (0..=$end).step_by(2) {}
    )+};
}

pub fn numbers(integers: Vec<isize>, floats: Vec<f64>) {
    ranges!(1isize, 1usize, 1i32);
    integers.iter().sum::<isize>().to_string().parse::<isize>().unwrap();
    integers.iter().product::<isize>();
    floats.iter().sum::<f64>().to_string().parse::<f64>().unwrap();
}

pub fn text(mut text: String) {
    for _ in text.chars() {}
    for _ in text.chars().rev() {}
    for _ in text.chars().enumerate() {}
    for _ in text.split_whitespace() {}
    text.chars().rev().collect::<String>().push('a');
    text.chars().collect::<Vec<char>>().iter().collect::<String>();
    text.chars().collect::<Vec<char>>().into_iter().collect::<String>();
    text.chars().nth(0).unwrap().to_digit(10).unwrap();
    text.chars().last().unwrap().to_string();
    text.split(' ').collect::<Vec<&str>>().join(" ");
    text.split(" ").collect::<Vec<&str>>();
    text.split_whitespace().collect::<Vec<&str>>();
    vec![text.trim().to_string()].join(" ");
    text = text.replace("a", "b").replace('a', "b") + &text[1..] + &text[..1] + &text[0..1];
    text.contains('a');
    text.contains("a");
    text.contains(&text);
    text.starts_with("a");
    text.starts_with(&text);
    text.ends_with("a");
    String::from(format!("{text} {}", "a").as_str());
}
