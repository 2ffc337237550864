from games.bots.driver import Driver

CHORES = {"bots": [Driver()]}
