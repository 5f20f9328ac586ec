"""Looking for dominant strategies, and measuring the balance of a rule set."""

from training.analysis.analyzing import analyze
from training.analysis.report.comparison import Sweep
from training.analysis.results import Analysis
from training.analysis.strategies.definitions import Plan, Strategy
from training.analysis.sweeping import sweep

__all__ = ["Analysis", "Plan", "Strategy", "Sweep", "analyze", "sweep"]
