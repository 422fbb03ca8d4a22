"""What runs the rules: the verdict, the engine and the grade."""

from .explanation import Explanation, explain
from .grade import Grade
from .prover import UnsoundError
from .soundness import check_soundness
from .verdict import Verdict, solve

__all__ = ["Explanation", "Grade", "UnsoundError", "Verdict", "check_soundness", "explain", "solve"]
