# Model-written answers to `add(x, y)`, as a chat model gives them: with an import, an auxiliary
# function, and a demo or tests. Each line with DEMO in it must be dropped.
py: |
  import operator
  import pytest  # DEMO

  def add(x, y):
      """Not a test: "}" """
      return total([x, y])

  def total(numbers):
      return operator.add(*numbers) + OFFSET

  OFFSET = 0

  def test_add():
      assert add(1, 1) == "DEMO"

  result = add(int(input("DEMO")), 2)
  print("DEMO", result)
  test_add()
js: |
  const path = require("path");
  export function add(x, y) {
    return total(x, y) + path.basename("").length + "}".length - 1;
  }
  const total = (a, b) => a + b;
  const result = add(DEMO, 2);
  console.log("DEMO", result);
ts: |
  type Pair = [number, number];
  export function add(x: number, y: number): number {
    return total([x, y]) + "}".length - 1;
  }
  function total([a, b]: Pair): number { return a + b; }
  const result: number = add("DEMO", 2);
  console.log("DEMO", result);
cpp: |
  #include <numeric>
  using namespace std;
  struct Sum { long value; };
  template <typename T> Sum total(vector<T> v) { return {accumulate(v.begin(), v.end(), 0L)}; }
  long add(long x, long y) {
      return total<long>({x, y}).value + ('}' - 125);
  }
  void test_add() { assert(add(DEMO, 1)); }
  int main() { test_add(); DEMO; }
cs: |
  using System.Linq;
  namespace Answers {
      public class Solution {
          public static long Add(long x, long y) {
              return Solution.Total(x, y) + "}".Length - 1;
          }
          static long Total(params long[] numbers) => numbers.Sum();
          public static void Main() { Console.WriteLine(Add(DEMO, 2)); }
      }
  }
java: |
  package answers;
  import java.util.concurrent.atomic.AtomicLong;
  public class Solution {
      public static void main(String[] args) { System.out.println(add(DEMO, 2)); }
      public static long add(long x, long y) {
          return new Sum().of(x, y) + "}".length() - 1;
      }
  }
  class Sum {
      long of(long x, long y) { return new AtomicLong(x).addAndGet(y); }
  }
scala: |
  import scala.collection.immutable.Queue
  object Solution extends App {
    def add(x: Long, y: Long): Long = {
      total(Queue(x, y)) + "}".length - 1
    }
    private def total(numbers: Queue[Long]): Long = numbers.sum
    println(add(DEMO, 2))
  }
d: |
  module answers;
  import std.algorithm : sum;
  long add(long x, long y) {
      return total([x, y]) + "}".length - 1;
  }
  auto total(long[] numbers) { return numbers.sum; }
  unittest { assert(add(DEMO, 2)); }
  void main() { add(DEMO, 2); }
go: |
  package main

  import (
  	"os"
  	"strings"
  )

  func add(x int, y int) int {
  	return total(x, y) + strings.Index("}", "}")
  }

  func total(x, y int) int { return x + y }

  func main() { os.Exit(add(DEMO, 2)) }
rs: |
  use std::ops::Add;
  pub fn add(x: isize, y: isize) -> isize {
      Pair(x, y).total() + "}".len() as isize - 1
  }
  #[derive(Clone)]
  struct Pair(isize, isize);
  impl Pair { fn total(&self) -> isize { self.clone().0.add(self.1) } }
  fn main() { println!("{}", add(DEMO, 2)); }
  #[cfg(test)] // DEMO
  mod checks { #[test] fn works() { super::add(DEMO, 2); } }
swift: |
  import Foundation
  func add(x: Int, y: Int) -> Int {
      return [x, y].total + Int(floor(0.5)) + "}".count - 1
  }
  extension Array where Element == Int {
      var total: Int { reduce(0, +) }
  }
  let result = add(x: DEMO, y: 2)
  print("DEMO", result)
jl: |
  using Printf
  function add(x::Int64, y::Int64)::Int64
      return parse(Int, @sprintf("%d", total(x, y)))
  end
  total(x, y) = x + y
  result = add(DEMO, 2)
  println("DEMO", result)
lua: |
  local function total(x, y) return x + y end
  local ZERO = #"end" - 3
  local function add(x, y)
    return total(x, y) + ZERO
  end
  local result = add(DEMO, 2)
  print("DEMO", result)
ml: |
  #load "str.cma";;
  open Printf
  type pair = { left : int; right : int }
  let rec total = function
    | [] -> 0
    | first :: rest -> first + total rest
  let add' { left; right } = total [left; right]
  let rec add (x : int) (y : int) : int =
    let zero = List.length (Str.split (Str.regexp ";;") (sprintf "%s" "*)")) - 1 in
    if x > y then add y x else add' { left = x; right = y } + zero;;
  let result = add DEMO 2;;
  printf "DEMO %d" result;;
  let main () = print_endline "DEMO"
  let () = main ()
php: |
  <?php
  declare(strict_types=1);
  function add($x, $y) {
      return total([$x, $y]) + strlen("}") - 1;
  }
  function total(array $numbers) { return array_sum($numbers); }
  $result = add(DEMO, 2);
  echo "DEMO $result";
  ?>
pl: |
  use strict;
  use List::Util qw(sum);
  my $zero = length("}") - 1;
  sub add {
      my ($x, $y) = @_;
      return total($x, $y) + $zero;
  }
  sub total { return sum(@_); }
  my $result = add(DEMO(), 2);
  print "DEMO $result\n";
r: |
  library(stats)
  add <- function(x, y) {
    sum.of(x, y) + nchar("}") - 1
  }
  sum.of <- function(x, y) x + y
  result <- add(DEMO, 2)
  cat("DEMO", result)
rb: |
  require "ostruct"
  require "minitest/autorun" # DEMO
  def add(x, y)
    total(OpenStruct.new(x: x, y: y)) + ZERO
  end
  ZERO = "end".size - 3
  def total(pair) = pair.x + pair.y
  class TestAdd < Minitest::Test
    def test_it = add(DEMO, 2)
  end
  puts add(DEMO, 2)
rkt: |
  #lang racket
  (require racket/fixnum)
  (define (add x y)
    (sum-of x y (- (string-length ")") 1)))
  (define (sum-of x y z) (fx+ x y z))
  (define result (add DEMO 2))
  (displayln (list "DEMO" result))
sh: |
  #!/bin/bash
  total() { echo $(($1 + $2 + ZERO)); }
  add() {
      total "$1" "$2" # }
  }
  ZERO=0
  result=$(add DEMO 2)
  echo "DEMO $result"
