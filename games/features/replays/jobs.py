from django.conf import settings
from django.core.cache import cache
from django_tasks import task

from games.features.replays.models import Review
from games.features.replays.study import Study
from games.runtime.jobs import queues
from games.runtime.jobs.claims import in_queue
from games.runtime.jobs.runner import runner

INTEREST_SECONDS = 60


def note_interest(review_id: str) -> None:
    cache.set(f"review:{review_id}", True, INTEREST_SECONDS)


def hears_of_no_interest() -> bool:
    """Without Redis, a `harpsite worker` does not share the cache of the process that is asked."""
    return runner.is_started and not settings.REDIS_URL and not runner.serves(queues.RESULTS)


@task(queue_name=queues.REVIEWS)
def make_review(review_id: str, asked_by: object = None) -> None:
    """If others are waiting and nobody has asked after this review lately, it is dropped."""

    def is_wanted() -> bool:
        is_followed = cache.get(f"review:{review_id}") or hears_of_no_interest()
        return bool(is_followed) or not in_queue(queues.REVIEWS)[1:].exists()

    stored = Review.objects.filter(pk=review_id)
    if (review := stored.first()) and not review.is_done and is_wanted():
        stored.update(finding=Study(review, is_wanted).conclude())
