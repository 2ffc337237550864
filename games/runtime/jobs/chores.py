from games.runtime.jobs.runner import runner

CHORES = {"leases": [runner.look_for_work]}
