from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.pages import board_data, find_rules, live_page
from games.features.teaching.guides import first_game
from games.features.teaching.strategy import advice_for


@live_page
def guide(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    data = {**board_data(request, rules), "guide": first_game(rules)}
    return render(request, "teaching/guide.html", {"rules": rules, "data": data})


@live_page
def strategy(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    context = {"rules": rules, "advice": advice_for(rules), "data": board_data(request, rules)}
    return render(request, "teaching/strategy.html", context)
