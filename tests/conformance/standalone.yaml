# Model-written whole programs. Each reads a line with two integers and prints their sum.
cpp: |
  #include <iostream>
  int main() { long x, y; std::cin >> x >> y; std::cout << x + y << std::endl; }
cs: |
  using System;
  using System.Linq;
  class Program { static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(long.Parse)); } }
d: |
  import std.stdio;
  void main() { long x, y; readf(" %d %d", &x, &y); writeln(x + y); }
go: |
  package main
  import ("bufio"; "fmt"; "os"; _ "encoding/csv") // the last is not compiled in the image
  func main() { var x, y int; fmt.Fscan(bufio.NewReader(os.Stdin), &x, &y); fmt.Println(x + y) }
java: |
  import java.util.Scanner;
  class Helper {}
  public class Solution {
      static class Inner {}
      public static void main(String[] arguments) {
          Scanner input = new Scanner(System.in);
          System.out.println(input.nextLong() + input.nextLong());
      }
  }
jl: println(sum(parse.(Int, split(readline()))))
js: |
  const [x, y] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
  console.log(x + y);
lua: print(io.read("n") + io.read("n"))
ml: let () = Scanf.scanf " %d %d" (fun x y -> Printf.printf "%d\n" (x + y))
php: <?php echo array_sum(explode(" ", trim(fgets(STDIN)))), "\n";
pl: my ($x, $y) = split " ", <STDIN>; print $x + $y, "\n";
py: |
  def main():
      print(sum(map(int, input().split())))
      exit()

  if __name__ == "__main__":
      main()
r: cat(sum(scan(file("stdin"), quiet = TRUE)), "\n")
rb: puts gets.split.sum(&:to_i)
rkt: |
  #lang racket
  (displayln (+ (read) (read)))
rs: |
  fn main() {
      let line = std::io::read_to_string(std::io::stdin()).unwrap();
      println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
  }
scala: |
  object Solution extends App { println(scala.io.StdIn.readLine().split(" ").map(_.toLong).sum) }
sh: read x y; echo $((x + y))
swift: 'print(readLine()!.split(separator: " ").map { Int($0)! }.reduce(0, +))'
ts: |
  import * as fs from "fs";
  const [x, y]: number[] = fs.readFileSync(0, "utf8").split(" ").map(Number);
  process.stdout.write(`${x + y}\n`);
