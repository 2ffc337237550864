from games.contests.shared.clock import THREAD, Clock
from games.contests.shared.contest import timed_contests

CHORES = {THREAD: [Clock(contest) for contest in timed_contests()]}
