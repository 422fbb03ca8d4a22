"""What runs the rules: the verdict, the engine and the grade."""

from .explanation import Explanation, explain
from .generator.request import GenerationError, Request
from .generator.setter import Generated, generate
from .grade import Grade
from .prover import UnsoundError
from .soundness import check_soundness
from .verdict import Verdict, solve

__all__ = [
    "Explanation",
    "Generated",
    "GenerationError",
    "Grade",
    "Request",
    "UnsoundError",
    "Verdict",
    "check_soundness",
    "explain",
    "generate",
    "solve",
]
