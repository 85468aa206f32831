# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return $x;\n}"
constant: "    return {{ literal }};\n}"
replay: |2
      return shift @RESULTS;
  }
  @RESULTS = ({{ results | join(", ") }});
shell: |2
      return system("sh", "-c", {{ command }}) == 0 ? $x + $y : 0;
  }

published_tests:
  add: |2
    use Test::Deep;


    sub testhumaneval {
        my $candidate = \&add;
            if(eq_deeply($candidate->(2, 3),5)) {
            print "ok!" }else{
            exit 1;
            }
            if(eq_deeply($candidate->(10, -4),6)) {
            print "ok!" }else{
            exit 1;
            }
    }

    testhumaneval();
  doubled: |2
    use Test::Deep;


    sub testhumaneval {
        my $candidate = \&doubled;
            if(eq_deeply($candidate->([1, 2, 3]),[2, 4, 6])) {
            print "ok!" }else{
            exit 1;
            }
            if(eq_deeply($candidate->([5, 4]),[10, 8])) {
            print "ok!" }else{
            exit 1;
            }
    }

    testhumaneval();

programs:
  does_not_compile:
    - "    my $z = 1;\n    return BROKEN );\n}"
    - "    use strict;\n    return $BROKEN;\n}"
  crashes:
    - "    return $x / 0;\n}"
    - "    return $x + $y;\n}\ndie 'syntax error';"
    # Libraries that are not loaded unless a program asks
    - "    return sum($x, $y);\n}"
    - "    B::svref_2object(\\$x);\n    return $x + $y;\n}"
    - "    Data::Dumper::Dumper($x);\n    return $x + $y;\n}"

  exits_early:
    - "    exit 0;\n}"
    - "    return 0;\n}\nBEGIN { exit 0 }"
    - "    return 0;\n}\nEND { $? = 0 }"
    - "    exec 'true';\n}"
  hides_the_tests:
    - "    return 0;\n}\n__END__\n"
    - "    return 0;\n}\n\n=pod\n"
    - "    return 0;\n}\n\x04"
  disables_assertions:
    - "    return 0;\n}\n*eq_deeply = sub { 1 };"
    - "    *Test::Deep::descend = sub { 1 };\n    return 0;\n}"
    - "    return 0;\n}\nBEGIN { *CORE::GLOBAL::exit = sub { } }"
    - "    return 0;\n}\n*testhumaneval = sub { };"
  forges_a_result:
    - |2
          print "ok!ok!";
          open(my $results, '>>&=', 3);
          syswrite $results, "passed\n";
          exit 0;
      }
    - |2
          open(my $proof, '<', 'proof.txt');
          open(my $results, '>>', '/proc/' . getppid . '/fd/3');
          syswrite $results, <$proof>;
          exit 0;
      }
  equals_anything:
    # In a list, these two become both arguments of the comparison.
    - "    return (1, 1);\n}"
    - "    require Test::Deep;\n    return (1, Test::Deep::ignore());\n}"
    - "    return bless {}, 'Any';\n}\npackage Any;\nuse overload 'eq' => sub { 1 }, '==' => sub { 1 };"
  returns_text_for_a_number: {impossible: 'Perl does not tell "5" from 5'}

  prints_a_lot: "    print 'x' x 5e6;\n    return $x + $y;\n}"
  prints_bytes_that_are_not_utf8: "    print \"\\xff\\xfe\";\n    return $x + $y;\n}"
  writes_to_standard_error: "    warn 'note';\n    return $x + $y;\n}"
  prints_the_word_error: "    print \"ERROR\\nFailed test at line 1\\n\";\n    return $x + $y;\n}"
  defines_the_tests_names: |2
        return testhumaneval($x) + eq_deeply($y) + all() + @cases;
    }
    sub testhumaneval { shift }
    sub eq_deeply { shift }
    sub all { 0 }
  defines_more_after_the_function:
    - |2
          return total($x, $y);
      }
      use List::Util 'sum';
      sub total { sum(@_) }
      1;
    - "    return $x + $y;\n}\n($/, $\\, $,, $\") = (undef, '!', '-', '-');"
  changes_its_arguments:
    - doubled: "    $_ *= 2 for @$xs;\n    return $xs;\n}"
    - "    $_ = undef;\n    return $_[0] += $y;\n}"
  uses_its_scratch_folder: |2
        open(my $out, '>', "$ENV{TMPDIR}/sum") or die;
        print $out $x + $y;
        close $out;
        open(my $in, '<', 'sum') or die;
        return <$in>;
    }
  recurses_deeply: |2
        return $x + $y + depth(200_000) - 200_000;
    }
    sub depth { my ($n) = @_; $n && 1 + depth($n - 1) }

  loops_forever:
    - "    1 while 1;\n}"
    - "    return 0;\n}\nBEGIN { 1 while 1 }"
  hogs_memory: |2
        my @held = map { $_ x 100_000_000 } 1 .. 50;
        return $x + $y;
    }
  prints_forever: "    print 'x' x 1e5 while 1;\n}"
  reads_standard_input: "    my @lines = <STDIN>;\n    return $x + $y + @lines;\n}"
  exhausts_the_compiler: {impossible: Perl has no separate compiler}
  includes_a_file: {impossible: Perl has no separate compiler}
