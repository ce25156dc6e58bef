"""Balance reports on Ratzzia boards."""

from ratz.lab.balance.page import CONTENT_SECURITY_POLICY
from ratz.lab.balance.report import BalanceReport
from ratz.lab.balance.reporting import balance

__all__ = ["CONTENT_SECURITY_POLICY", "BalanceReport", "balance"]
