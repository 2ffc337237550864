"""Comparing today's answers with those that a release gave."""


def holds(answer, expected):
    """Later releases may add fields, but keep what there was."""
    if isinstance(expected, dict):
        return all(key in answer and holds(answer[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(answer) == len(expected) and all(map(holds, answer, expected))
    return answer == expected
