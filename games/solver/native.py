"""The compiled core's structs and functions, as `core/harp.h` declares them."""

import ctypes
import os
import weakref
from ctypes import POINTER, Structure, c_bool, c_char_p, c_int, c_size_t, c_uint8, c_void_p
from typing import Any

from games.engine.cards import BOTH_DECKS
from games.engine.rules import DRAW, FOUNDATIONS, MOST_PILES
from games.solver import building, weights

_Cards = c_uint8 * len(BOTH_DECKS)


def _bytes(*names: str) -> list[tuple[str, Any]]:
    return [(name, c_uint8) for name in names]


class Rules(Structure):
    _fields_ = _bytes("piles", "runs_move", "kings_only", "redeal")


class Weights(Structure):
    _fields_ = [(name, ctypes.c_int32) for name in weights.Weights._fields]


class Pile(Structure):
    _fields_ = [*_bytes("size", "down"), ("cards", _Cards)]


class Position(Structure):
    _fields_ = [
        ("redeals", ctypes.c_uint32),
        *_bytes("pile_count", "talon_size", "drawn"),
        ("talon", _Cards),
        ("foundations", c_uint8 * FOUNDATIONS),
        ("piles", Pile * MOST_PILES),
    ]


class View(Structure):
    _fields_ = [
        *_bytes("pile_count", "stock", "waste"),
        ("showing", c_uint8 * DRAW),
        ("foundations", c_uint8 * FOUNDATIONS),
        ("piles", Pile * MOST_PILES),
    ]


class Move(Structure):
    _fields_ = [("source", ctypes.c_int8), ("target", ctypes.c_int8), ("count", c_uint8)]


class Style(Structure):
    _fields_ = [
        ("weights", Weights),
        ("taste", ctypes.c_uint32),
        ("look_ahead", ctypes.c_uint32),
        ("is_careless", ctypes.c_uint32),
    ]


class Result(Structure):
    _fields_ = [(name, ctypes.c_uint32) for name in ("moves", "home", "down")]


TALON, FOUNDATION, STOCK, NOWHERE = -1, -2, -3, -4
REDEALS = {"none": 0, "shuffle": 1, "in-order": 2}
PROMISING, SUFFICIENT = 0, 1
SEARCHING, FOUND_A_WIN, NO_STEPS_LEFT, OUT_OF_MEMORY = range(4)

# Each function's result, and then its parameters.
_SIGNATURES: dict[str, list[Any]] = {
    "search_new": [c_void_p, POINTER(Rules), c_char_p, POINTER(Position), c_size_t],
    "search_restart": [c_bool, c_void_p, POINTER(Weights), c_int],
    "search_until": [c_int, c_void_p, ctypes.c_uint64],
    "search_nodes": [ctypes.c_uint64, c_void_p],
    "search_line": [c_size_t, c_void_p, POINTER(Move), c_size_t],
    "search_free": [None, c_void_p],
    "player_new": [c_void_p, POINTER(Rules), POINTER(Style)],
    "player_look": [c_bool, c_void_p, POINTER(View), POINTER(Move)],
    "player_free": [None, c_void_p],
    "dealer_new": [c_void_p, POINTER(Rules)],
    "dealer_set": [c_bool, c_void_p, c_char_p, POINTER(Position)],
    "dealer_play": [c_bool, c_void_p, POINTER(Style), POINTER(Move), c_size_t, POINTER(Result)],
    "dealer_free": [None, c_void_p],
}

# The tests name a build that has the sanitizers.
core = ctypes.CDLL(os.environ.get("HARP_TEST_CORE") or str(building.library()))
for _name, (_result, *_parameters) in _SIGNATURES.items():
    getattr(core, _name).restype, getattr(core, _name).argtypes = _result, _parameters


class Handle:
    """Owns a search, a player or a dealer of the core's, and frees it when it is collected."""

    def __init__(self, kind: str, *arguments: object) -> None:
        if not (address := getattr(core, f"{kind}_new")(*arguments)):
            raise ValueError("The solver was given an impossible position, or has no memory.")
        self._as_parameter_ = c_void_p(address)
        # At exit another thread may still be using it.
        weakref.finalize(self, getattr(core, f"{kind}_free"), address).atexit = False
