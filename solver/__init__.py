"""What runs the rules: the verdict, the explanation, the grade and the generator."""

from .calls import generate, grade
from .explanation import Explanation, explain
from .generator.request import GenerationError
from .grading import Grade
from .prover import UnsoundError
from .soundness import check_soundness
from .verdict import Verdict, solve

__all__ = [
    "Explanation",
    "GenerationError",
    "Grade",
    "UnsoundError",
    "Verdict",
    "check_soundness",
    "explain",
    "generate",
    "grade",
    "solve",
]
