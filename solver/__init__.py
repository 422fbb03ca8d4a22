"""What runs the rules: the verdict, the explanation, the grade and the generator."""

from .calls import generate, grade
from .checks.soundness import check_soundness
from .drafts.checking import Check, check
from .explanation import Explanation, explain
from .generator.request import GenerationError
from .grading import Grade
from .proof.prover import UnsoundError
from .proof.verdict import Verdict, solve

__all__ = [
    "Check",
    "Explanation",
    "GenerationError",
    "Grade",
    "UnsoundError",
    "Verdict",
    "check",
    "check_soundness",
    "explain",
    "generate",
    "grade",
    "solve",
]
