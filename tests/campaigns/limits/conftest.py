from tests.support.rationing import rationing

__all__ = ["rationing"]
