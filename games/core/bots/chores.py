from games.core.bots.driver import Driver

CHORES = {"bots": [Driver()]}
