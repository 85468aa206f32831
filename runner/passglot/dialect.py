"""How a language's values differ from the neutral ones."""

from typing import Literal

from passglot.config import Config

Feature = Literal["nul_characters", "collection_keys", "non_text_keys", "empty_keys", "non_finite"]


class ScalarWords(Config, frozen=True):
    true: tuple[str, ...]
    false: tuple[str, ...]
    null: tuple[str, ...] = ()


class Dialect(Config, frozen=True):
    # Signatures declare types: mixed numbers become floats, and a map's keys share one type.
    typed: bool = False
    integer_bits: int | None = 64  # with the sign; 54 where integers are doubles
    whole_floats: bool = True  # whether a program can tell 3.0 from 3
    largest_tuple: int = 6  # a longer one becomes a list
    cannot_hold: frozenset[Feature] = frozenset()

    # Arguments and the result are each one string, laid out as `text_forms` chooses.
    text_values: bool = False
    # Scalars are printed as text, to be read as whatever is expected.
    untyped_scalars: ScalarWords | None = None
    text_keys: bool = False  # the key 1 is the key "1"
    lists_are_maps_from: int | None = None  # the first index, where one type serves as both
    null_means_absent: bool = False  # a collection cannot hold null
    null_is_false: bool = False  # one value serves as both
    vectors: bool = False  # a scalar is a list of one, and null is the empty list
