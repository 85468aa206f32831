"""What the benchmark's harness imports for every program, except numpy, which is slow to load."""
# ruff: noqa: F401, F403, I001

import collections
import copy
import datetime
import functools
import hashlib
import heapq
import itertools
import math
import re
import statistics
import string
import sys
from typing import *
from collections import *  # last, since typing has some of the same names
