from django_tasks import task

from games.jobs import queues
from games.replays.models import Review
from games.replays.study import Study


@task(queue_name=queues.REVIEWS)
def make_review(review_id: str) -> None:
    unfinished = Review.objects.filter(pk=review_id, finding__isnull=True)
    if review := unfinished.first():
        unfinished.update(finding=Study(review).conclude())
