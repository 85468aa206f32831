"""HumanEval+ and MBPP+ (Liu et al., 2023; Apache-2.0)."""
