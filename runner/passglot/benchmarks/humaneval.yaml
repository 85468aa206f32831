# What cannot be learnt from a problem's own text and tests. The fields are those of `Override`.
HumanEval/32:
  entry_point: find_zero
  parameters: {xs: "list[float]"}
  comparison: {rule: polynomial_root, absolute_tolerance: 1.0e-4}
  rewrite:
    "round(find_zero([1, 2]), 2) # f(x) = 1 + 2x\n-0.5": "find_zero([1, 2])\n-0.5 # f(x) = 1 + 2x"
    "round(find_zero([-6, 11, -6, 1]), 2) # (x - 1) * (x - 2) * (x - 3) = -6 + 11x - 6x^2 + x^3\n1.0":
      "find_zero([-6, 11, -6, 1])\n1.0 # (x - 1) * (x - 2) * (x - 3) = -6 + 11x - 6x^2 + x^3"
  helpers: |
    Here poly(x) stands for xs[0] + xs[1] * x + xs[2] * x^2 + ... + xs[n] * x^n; it is not defined
    for you. Any x with |poly(x)| < 0.0001 is accepted.
HumanEval/38:
  entry_point: decode_cyclic
  helpers: |
    encode_cyclic, which is not defined for you, cuts a string into groups of three characters and
    moves the first character of each group to that group's end. A shorter last group stays as it is.
    >>> decode_cyclic("bcaefdgh")
    "abcdefgh"
HumanEval/50:
  entry_point: decode_shift
  helpers: |
    encode_shift, which is not defined for you, takes a string of lowercase letters and shifts each
    letter 5 places forward in the alphabet, going on from z to a.
    >>> decode_shift("fgcde")
    "abxyz"
HumanEval/51:
  entry_point: remove_vowels
  rewrite: {"\n    ": "\n"}  # line breaks inside its examples keep the text from being unindented
HumanEval/78:
  entry_point: hex_key
  parameters: {num: str}  # one test passes an empty list
HumanEval/80:
  entry_point: is_happy
  rewrite: {"(a)": '("a")', "(aa)": '("aa")', "(abcd)": '("abcd")', "(aabb)": '("aabb")',
            "(adb)": '("adb")', "(xyy)": '("xyy")'}
HumanEval/130:
  entry_point: tri
  returns: list[int]  # the reference divides with `/`, but every result is whole
HumanEval/148:
  entry_point: bf
  rewrite: {'("Venus")': '["Venus"]'}
HumanEval/158:
  entry_point: find_max
  rewrite: {'""aaaaaaa"': '"aaaaaaa"'}
