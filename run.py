"""What `ray submit cluster.yaml run.py [-- ARGUMENTS]` starts: `passglot eval --ray`."""

import sys

from passglot.commands.app import main
from passglot.paths import LANGUAGES

examples = LANGUAGES.parent / "examples" / "samples"
sys.argv[1:] = ["eval", "--ray", *(sys.argv[1:] or [str(examples)])]
main()
