"""What runs the rules: the verdict, the explanation, the grade and the generator."""

from .calls import generate, grade
from .checks.soundness import check_soundness
from .explanation import Explanation, explain
from .generator.request import GenerationError
from .grading import Grade
from .proof.prover import UnsoundError
from .proof.verdict import Verdict, solve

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
