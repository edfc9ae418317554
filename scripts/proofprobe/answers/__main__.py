"""`python -m proofprobe.answers MODULE FUNCTION`: JSON arguments in, its JSON result out."""

import json
import logging
import sys
from contextlib import redirect_stdout
from importlib import import_module

logging.basicConfig(format="%(message)s")
function = getattr(import_module(f"proofprobe.answers.{sys.argv[1]}"), sys.argv[2])
try:
    with redirect_stdout(sys.stderr):
        result = function(**json.load(sys.stdin))
except (ValueError, OSError) as error:  # how the library refuses a file of the user's
    sys.exit(str(error))
json.dump(result, sys.stdout)
