import gc


def collect_garbage_seldom() -> None:
    """Starting and serving both make many objects, and few cycles for the collector to find."""
    gc.set_threshold(20_000, 20, 20)
