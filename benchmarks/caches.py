import sys


def forget_odds() -> None:
    """Empty Brink's bounded caches, which hold odds. The unbounded ones describe only its code."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("campaign.", "sanity_rules.")):
            for value in list(vars(module).values()):
                is_cache = type(value).__name__ == "_lru_cache_wrapper"
                if is_cache and value.cache_info().maxsize:
                    value.cache_clear()
