# Tuples that are lists in MultiPL-E's signatures, and of one length in the tests only by chance.
# The fields are those of `Override`.
Mbpp/104: {entry_point: sort_sublists, parameters: {input_list: "list[list[str]]"}}
Mbpp/257: {entry_point: swap_numbers, returns: "list[int]"}
Mbpp/259:
  entry_point: maximize_elements
  parameters: &tables {test_tup1: "list[list[int]]", test_tup2: "list[list[int]]"}
  returns: list[list[int]]
Mbpp/401: {entry_point: add_nested_tuples, parameters: *tables, returns: "list[list[int]]"}
Mbpp/417: {entry_point: group_tuples, parameters: {Input: "list[list[str]]"}}
Mbpp/445: {entry_point: index_multiplication, parameters: *tables, returns: "list[list[int]]"}
Mbpp/560: {entry_point: union_elements, parameters: {test_tup1: "list[int]", test_tup2: "list[int]"}}
Mbpp/615: {entry_point: average_tuple, parameters: {nums: "list[list[int]]"}}
Mbpp/783: {entry_point: rgb_to_hsv, returns: "list[float]"}
