"""What a process counts for Prometheus. With several workers, their figures are added up."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("harp_sockets", "Open sockets", multiprocess_mode="livesum")
SOCKETS_DROPPED = Counter("harp_sockets_dropped", "Sockets closed for flooding or not reading")
MOVES = Counter("harp_moves", "Moves stored")
COMMIT_SECONDS = Histogram(
    "harp_commit_seconds",
    "Time to store a batch of moves",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2),
)
COMMIT_FAILURES = Counter("harp_commit_failures", "Batches of moves that could not be stored")
CHORE_FAILURES = Counter("harp_chore_failures", "Housekeeping runs that failed")
JOB_FAILURES = Counter("harp_job_failures", "Runs of jobs that failed, and will be tried again")
REDIS_UP = Gauge("harp_redis_up", "1 if Redis is in use and answers", multiprocess_mode="livemin")
