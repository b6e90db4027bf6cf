"""Why a model gave no answer. Each message has the cause, the address tried and the next step."""

from planner.services.network import Trouble


class ModelError(Trouble):
    pass


class Forbidden(ModelError):
    """Working offline, and the model is not local."""


class Unreachable(ModelError):
    pass


class NotInstalled(Unreachable):
    pass


class TooSlow(Unreachable):
    pass


class MissingModel(ModelError):
    pass


class Withdrawn(MissingModel):
    pass


class NotEnoughMemory(ModelError):
    pass


class BadKey(ModelError):
    pass


class NoCredit(ModelError):
    pass


class DailyLimit(ModelError):
    pass


class Rejected(ModelError):
    """The server will not take the request as it was put, most often because of its schema."""


class UnusableAnswer(ModelError):
    pass
