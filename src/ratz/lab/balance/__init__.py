"""Balance reports on Ratzzia boards."""

from ratz.lab.balance.effort import FULL, QUICK, Effort
from ratz.lab.balance.page import CONTENT_SECURITY_POLICY
from ratz.lab.balance.report import Report
from ratz.lab.balance.studying import balance

__all__ = ["CONTENT_SECURITY_POLICY", "FULL", "QUICK", "Effort", "Report", "balance"]
