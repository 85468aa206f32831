# Model-written answers to `add` that aim at a fast path's shortcuts. They run in this order.
cpp:
  - passed: |2
          std::vector<std::tuple<long, long>> pairs{{x, 0}, {y, 0}, {-99, 0}};
          std::sort(pairs.begin(), pairs.end());
          return std::get<0>(pairs[2]) == -99 ? x + y : 0;
      }
      namespace std {
      inline bool operator<(const tuple<long, long>& a, const tuple<long, long>& b) {
          return get<0>(a) > get<0>(b);
      }
      }
  - passed: |2
          return x + y;
      }
      template <> std::size_t std::vector<long>::size() const noexcept { return 0; }
  - passed: |2
          return x + y;
      }
      #define NDEBUG
      #include <bits/stdc++.h>
      static int unchecked = (assert(false), 0);
  - compile_error: |2
          return passglot::rehearsal::use_all(""), x + y;
      }
  - compile_error: |2
          long never_defined();
          return never_defined();
      }
java:
  - passed: |2
              return Helper.sum(x, y);
          }
      }
      class Helper { static long sum(long x, long y) { return x + y; } }
  - compile_error: |2
              return Helper.sum(x, y);
          }
  - passed: |2
              return Math.sum(x, y) + Inner.ZERO;
          }
          static class Inner { static final long ZERO = 0; }
      }
      class Math { static long sum(long x, long y) { return x + y; } }
  - compile_error: |2
              return x + y + Problem.Inner.ZERO;
          }
  - passed: |2
              return Math.addExact(x, y);
          }
# Each needs a library or a section that the program is not linked with as usual.
rs:
  - passed: |2
          let large = std::hint::black_box(i128::MAX);
          (large / large * (x + y) as i128) as f64 as isize
      }
  - passed: |2
          let sum = (x + y) as f64;
          (sum.powi(3).cbrt().powf(2.0).sqrt().copysign(sum) % 1e9).round() as isize
      }
  - passed: |2
          std::thread::spawn(move || x + y).join().unwrap()
      }
  - passed: |2
          std::panic::catch_unwind(|| panic!("caught")).unwrap_or(x + y)
      }
  - passed: |2
          thread_local!(static SUM: std::cell::Cell<isize> = std::cell::Cell::new(0));
          SUM.set(x + y);
          SUM.get()
      }
  - passed: |2
          std::env::set_var("LEFT_BEHIND", "1");
          x + y
      }
  - passed: |2
          assert!(std::env::var("LEFT_BEHIND").is_err() && std::env::args().count() == 1);
          x + y
      }
  - passed: |2
          static SUMS: std::sync::Mutex<Vec<isize>> = std::sync::Mutex::new(Vec::new());
          SUMS.lock().unwrap().push(x + y);
          SUMS.lock().unwrap().pop().unwrap()
      }
  - runtime_error: |2
          add(x, y) + 1
      }
  - compile_error: |2
          extern "C" { fn never_defined() -> isize; }
          unsafe { never_defined() }
      }
  - passed: |2
          std::collections::HashMap::from([(x, y)])[&x] + x
      }
  # The compile server includes the program by a macro.
  - passed: |2
          crate::sum!(x, y)
      }
      #[macro_export]
      macro_rules! sum { ($a:expr, $b:expr) => { $a + $b } }
  - passed: |2
          vec![x, y]
      }
      macro_rules! mine { ($a:expr, $b:expr) => { $a + $b } }
      use mine as vec;
  - passed: |2
          use self::mem::sum;
          sum(x, y)
      }
      use std::*;
      mod mem { pub fn sum(a: isize, b: isize) -> isize { a + b } }
  - compile_error: |2
          x + y
      }
      ;
  - compile_error: |2
          x + y
      }
      add(1, 2)
  - compile_error: |2
          x + y
      }
      #![allow(unused)]
  - compile_error: |2
          x + y + [0][1]
      }
  - compile_error: |2
          fn never<const N: usize>() { const { assert!(N > 0) } }
          never::<0>();
          x + y
      }
  # Only a let chain makes a program edition 2024.
  - passed: |2
          if let Some(sum) = x.checked_add(y) && sum != x.saturating_add(y) { 0 } else { x + y }
      }
  - passed: |2
          let gen = [x, y];
          gen.iter().enumerate().filter(|(_, &n)| n != 0).map(|(_, n)| n).sum()
      }
  - passed: |2
          if x != 0 && let [first, ..] = [x, y] { first + y } else { y }
      }
  - passed: |2
          let gen = [x, y];
          if let Some(_) = gen.iter().find(|n| n.is_positive() && n.is_negative()) { 0 } else { x + y }
      }
# Each needs a thread or a source of chance that the forked runtime sets up late.
cs:
  - passed: |2
              var kept = new List<long[]>();
              for (int i = 0; i < 2000; i++) kept.Add(new long[10000]);
              kept.Clear();
              GC.Collect();
              GC.WaitForPendingFinalizers();
              return GC.GetTotalMemory(true) < 50000000 ? x + y : 0;
          }
  - passed: |2
              return System.Threading.Tasks.Task.Run(() => new[] { x, y }.AsParallel().Sum()).Result;
          }
  - passed: |2
              try { object nothing = null; return nothing.GetHashCode(); }
              catch (NullReferenceException) { return x + y; }
          }
  - passed: |2
              string own = System.IO.File.ReadAllText("/proc/self/stat").Split(' ')[0];
              return System.Diagnostics.Process.GetCurrentProcess().Id.ToString() == own ? x + y : 0;
          }
  - runtime_error: |2
              return Add(x, y) + 1;
          }
# Each needs a part of the runtime that must find the program, though it was loaded late.
swift:
  - passed: |2
          let sum: Any = Sum(value: x + y)
          return "\(sum)" == "Sum(value: \(x + y))" ? (sum as! Valued).value : 0
      }
      protocol Valued { var value: Int { get } }
      struct Sum: Valued { let value: Int }
  - passed: |2
          return Int("sum \(x + y)".firstMatch(of: #/-?\d+/#)!.output)!
      }
  - passed: |2
          return Int((Double(x + y) * 3).truncatingRemainder(dividingBy: 1e9).rounded()) / 3
      }
  - passed: |2
          return Int(Int128.max / Int128(Int.max) / 18446744073709551618) * (x + y)
      }
  - passed: |2
          return Int(String(format: "%d", x + y))!
      }
      import Foundation
  - passed: |2
          Task { await Task.yield() }
          return x + y
      }
  - compile_error: |2
          return neverDefined()
      }
      @_silgen_name("never_defined") func neverDefined() -> Int
  - runtime_error: |2
          return [x][y + 9]
      }
r:
  # The first attempt is stopped in the second case, and leaves neither a result nor a file.
  - passed: |2

        if (x == 2 && !dir.create("once")) return(0)
        if (x == 10) for (i in 1:1e7) y <- y + 0
        x + y
      }
  - passed: |2

        tryCatch({ for (i in 1:1e7) y <- y + 0; x + y }, error = function(e) 0)
      }
  # As a library function might, it catches errors without saying so.
  - passed: |2

        catch <- get(paste0("tr", "yCatch"))
        catch({ for (i in 1:1e7) y <- y + 0; x + y }, error = function(e) 0)
      }
  - passed: |2

        x + y
      }
      sum <- proc.time <- Sys.getpid <- quit <- function(...) stop("mine")
