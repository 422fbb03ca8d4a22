"""What runs the rules: the verdict, the engine and the grade."""

from .explanation import Explanation, explain
from .grade import Grade
from .verdict import Verdict, solve

__all__ = ["Explanation", "Grade", "Verdict", "explain", "solve"]
