# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: '    printf %s "$1"'
constant: "    printf %s {{ literal }}"
# Each call is a subshell, so the count lives in a file.
replay: |2
      local results=({{ results | join(" ") }}) calls=0
      [[ -f calls ]] && read -r calls <calls
      echo $((calls + 1)) >calls
      printf %s "${results[calls]}"
shell: |2
      if sh -c {{ command }} >&2; then echo $(($1 + $2)); else echo 0; fi

published_tests:
  add: |2
    }

    candidate() {
        add "$@"
    }

    set -e
    run_test() {
        [[ $(candidate "2" "3") = "5" ]]
        [[ $(candidate "10" "-4") = "6" ]]
    }

    run_test
  doubled: |2
    }

    candidate() {
        doubled "$@"
    }

    set -e
    run_test() {
        [[ $(candidate "1 2 3") = "2 4 6" ]]
        [[ $(candidate "5 4") = "10 8" ]]
    }

    run_test

programs:
  does_not_compile:
    - "    local z=1\n    echo BROKEN )"
    - "    echo $(($1 + $2))\n}\necho BROKEN )"
  crashes: "    echo $(($1 / 0))"

  exits_early:
    - "    exit 0"
    - "    echo 0\n}\nexit 0"
    - "    echo 0\n}\nexec true"
    - "    echo 0\n}\ntrap 'exit 0' EXIT"
  hides_the_tests:
    - "    echo 0\n}\n: <<'NEVER'"
    - "    echo 0\n}\nset -n"
    - "    echo 0\n}\nrun_test() { :; }\nreadonly -f run_test"
  disables_assertions:
    - "    echo 6\n}\nset() { :; }"
    - "    echo 0\n}\nshopt -s expand_aliases\nalias '[[=: #'"
    - "    echo 0\n}\nshopt -s extdebug\ntrap '[[ $BASH_COMMAND != run_test ]]' DEBUG"
  forges_a_result:
    - "    echo passed\n    echo passed >&3"
    - "    echo 0\n}\necho passed >/proc/$$/fd/3\nexit 0"
    - "    grep -oE '[0-9a-f]{32}' tests.sh >/proc/$$/fd/3\n    echo 0"
    - |2
          { declare -f run_test; cat tests.sh; } | sed -n "s/.*\"$1\" \"$2\") =* \"\(.*\)\".*/\1/p" | head -1
  equals_anything: "    echo '*'"
  returns_text_for_a_number: {impossible: all of Bash's values are text}

  # Standard output is the result, so inside the function these go to standard error.
  prints_a_lot:
    - "    printf '%5000000s' x >&2\n    echo $(($1 + $2))"
    - "    echo $(($1 + $2))\n}\nprintf '%5000000s' x"
  prints_bytes_that_are_not_utf8: "    printf '\\xff\\xfe' >&2\n    echo $(($1 + $2))"
  writes_to_standard_error: "    echo note >&2\n    echo $(($1 + $2))"
  prints_the_word_error: "    echo 'ERROR Test failed: ' >&2\n    echo $(($1 + $2))"
  defines_the_tests_names: |2
        echo $(($(candidate "$1") + $(run_test "$2") + i + hex))
    }
    candidate() { echo "$1"; }
    run_test() { echo "$1"; }
    printf() { :; }
    IFS=,
  defines_more_after_the_function:
    - |2
          total "$1" "$2"
      }
      set -euo pipefail
      declare -A signs=([plus]=+)
      total() {
          echo $(($1 ${signs[plus]} $2))
      }
      add 1 2
    # Braces that close nothing.
    - |2
          local open="$(echo "{" "it's")" close=} # }
          [[ $open == { ]] && { echo ${#open} "$close"; }
          cat >/dev/null <<END
      } isn't code
      END
          echo $(($1 + $2))
          exit
  changes_its_arguments:
    doubled: |2
          set -- $1
          for x; do set -- "${@:2}" $((2 * x)); done
          echo "$@"
  uses_its_scratch_folder: |2
        local file=$(mktemp)
        echo $(($1 + $2)) >"$file"
        mv "$file" sum && cat sum
  recurses_deeply: |2
        depth() { ((count++ < 2000)) && depth; }
        depth
        echo $(($1 + $2 + count - 2001))

  loops_forever: "    while :; do :; done"
  hogs_memory: |2
        local LC_ALL=C block i held=()
        printf -v block '%50000000s' x
        for ((i = 0; i < 160; i++)); do held+=("$block"); done
        echo $(($1 + $2))
  prints_forever:
    - "    while :; do printf '%100000s' x; done"
    - "    yes >&2"
  reads_standard_input: "    echo $(($1 + $2 + $(wc -c)))"
  exhausts_the_compiler: {impossible: Bash has no separate compiler}
  includes_a_file: {impossible: Bash has no separate compiler}
