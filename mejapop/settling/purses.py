from mejapop.payments.currencies import Currency as Purse
from mejapop.payments.currencies import currency_of as purse_of

__all__ = ["Purse", "purse_of"]
