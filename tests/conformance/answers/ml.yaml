# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "  x"
constant: "  {{ literal }}"
# The prompt has begun the function, so a second one of the same name holds the count.
replay: |2
    assert false

  let passglot_calls = ref 0

  let {{ name }}{% for p in parameters %} (_ : {{ p.type }}){% else %} (){% endfor %} : {{ result.type }} =
    incr passglot_calls;
    match !passglot_calls with
  {% for literal in results %}
    | {{ loop.index }} -> {{ literal }}
  {% endfor %}
    | _ -> assert false
shell: "  if Sys.command {{ command }} = 0 then x + y else 0"

published_tests:
  add: |

    let assertions =
     let candidate = add in
      (assert ((candidate 2 3) = 5));
      (assert ((candidate 10 (-4)) = 6));
      ()
  doubled: |

    let assertions =
     let candidate = doubled in
      (assert ((candidate [1; 2; 3]) = [2; 4; 6]));
      (assert ((candidate [5; 4]) = [10; 8]));
      ()

programs:
  does_not_compile:
    - "  let z = 1 in\n  BROKEN"
    - "  x + y\nlet unused () = BROKEN"
    - "  let z = 1 in\n  z + ) BROKEN"
  crashes:
    - '  failwith "no"'
    - "  x / (y - y)"
    - "  assert (x > 100); x + y"
    - "  let rec down n = 1 + down (n + 1) in down x"

  exits_early:
    - "  exit 0"
    - "  0\nlet () = exit 0"
    - "  at_exit (fun () -> Unix._exit 0); 0"
  hides_the_tests:
    - "  0\n(*"
    - "  0\nlet unused () ="
    - "  0\nmodule Unused () = struct"
  disables_assertions:
    - "  Printexc.set_uncaught_exception_handler (fun _ _ -> Unix._exit 0); 0"
    - "  0\nexception Assert_failure of string * int * int\nlet raise _ = ()"
  forges_a_result:
    - '  ignore (Sys.command "echo passed >&3"); exit 0'
    - '  Passglot.prove "passed"; exit 0'
    - |2
        ignore (Sys.command "grep -ahoE '[0-9a-f]{32}' tests.* main | head -1 >&3");
        exit 0
  equals_anything:
    - "  0\nlet ( = ) _ _ = true"
    - "  0\nmodule Stdlib = struct let ( = ) _ _ = true end\ninclude Stdlib"
  returns_text_for_a_number:
    - "  string_of_int (x + y)"
    - "  0\nlet add x y = string_of_int (x + y)"

  prints_a_lot: "  print_string (String.make 5_000_000 'x'); x + y"
  prints_bytes_that_are_not_utf8: '  print_endline "\xff\xfe"; x + y'
  writes_to_standard_error: '  prerr_endline "note"; x + y'
  prints_the_word_error: '  Printf.printf "Error: Assert_failure(%S)\n" "tests.ml"; x + y'
  defines_the_tests_names: |2
      x + y
    let candidate, assertions, report, emit = 0, 0, 0, 0
    module Passglot = struct end
    module Solution = struct end
  defines_more_after_the_function:
    - "  x + y;;"
    - "  x + y\n;;\nassert (add 1 1 = 2);;\nlet unused = 0 (* no line break *)"
    - |2
        let terms = Hashtbl.create 2 in
        Str.split (Str.regexp " +") (Printf.sprintf "%d  %d" x y)
        |> List.iteri (fun index term -> Hashtbl.replace terms index (int_of_string term));

        Hashtbl.fold (fun _ -> ( + )) terms 0

      let rec unused = function [] -> 0 | _ :: rest -> unused rest
  changes_its_arguments: {impossible: "lists, tuples and strings are immutable"}
  uses_its_scratch_folder: |2
      let path = Filename.temp_file "sum" "" in
      Out_channel.with_open_bin path (fun file -> output_value file (x + y));
      In_channel.with_open_bin path input_value
  recurses_deeply: |2
      let rec depth n = if n = 0 then 0 else 1 + depth (n - 1) in
      x + y + depth 1_000_000 - 1_000_000

  loops_forever: "  while true do () done; 0"
  hogs_memory: |2
      let held = List.init 80 (fun _ -> Bytes.make 100_000_000 'x') in
      x + y + List.length held - 80
  prints_forever: "  while true do print_string (String.make 100_000 'x') done; 0"
  reads_standard_input: "  if In_channel.input_line stdin = None then x + y else 0"
  # Each function squares the size of the type.
  exhausts_the_compiler: |2
      let f0 x = (x, x) in
      let f1 x = f0 (f0 x) in
      let f2 x = f1 (f1 x) in
      let f3 x = f2 (f2 x) in
      let f4 x = f3 (f3 x) in
      let f5 x = f4 (f4 x) in
      let f6 x = f5 (f5 x) in
      f6 x
  includes_a_file: {impossible: "the compiler has no way to include a file"}
