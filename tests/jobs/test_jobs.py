import pytest
from django.core.management import CommandError, call_command
from django.db import transaction
from django_tasks import task

from games.runtime.jobs import claims, queues
from games.runtime.jobs.runner import Runner
from tests.support.inside import WIN, run_jobs
from tests.support.services import wait_until

done = []


@task(queue_name=queues.RESULTS)
def note(word, failures=0):
    done.append(word)
    if len(done) <= failures:
        raise RuntimeError("This run fails on purpose.")


@pytest.fixture
def runs(db, monkeypatch):
    # Test modules cannot be imported by name, which is how a stored job finds its function.
    monkeypatch.setattr("django_tasks_db.models.import_string", lambda path: note)
    done.clear()
    return done


@pytest.mark.both_databases
def test_a_job_exists_only_if_its_transaction_commits(runs):
    with transaction.atomic():
        note.enqueue("lost")
        transaction.set_rollback(True)
    note.enqueue("kept")
    run_jobs()
    assert runs == ["kept"]
    assert not claims.in_queue(queues.RESULTS).exists()


@pytest.mark.both_databases
def test_the_same_job_is_not_enqueued_twice(runs):
    for word in "aba":
        claims.enqueue_once(note, word)
    run_jobs()
    assert runs == ["a", "b"]


def test_a_failed_job_is_tried_again_after_longer_and_longer(runs, clock, caplog):
    note.enqueue("a", failures=2)
    counts = []
    for _ in range(8):
        run_jobs(may_fail=True)
        counts.append(len(runs))
        clock(seconds=1)
    assert counts == [1, 1, 2, 2, 2, 2, 3, 3]
    assert caplog.text.count("will be tried again") == 2


def test_an_operator_sees_a_failing_job_and_drops_it(runs, capsys):
    failing = note.enqueue("never", 99)
    run_jobs(may_fail=True)
    sound = note.enqueue("later")
    call_command("jobs")
    listed = capsys.readouterr().out
    assert (failing.id in listed, sound.id in listed, "on purpose" in listed) == (True, False, True)
    with pytest.raises(CommandError, match="None was dropped"):
        call_command("jobs", "--drop", failing.id, sound.id)
    call_command("jobs", "--drop", failing.id)
    assert [str(job.pk) for job in claims.in_queue(queues.RESULTS)] == [sound.id]


def test_a_claimed_job_is_left_alone_until_its_process_stops_renewing_it(runs, clock, monkeypatch):
    job, runner = claims.enqueue_claimed(note, "a"), Runner()
    monkeypatch.setattr(claims, "running", {job.pk})
    for _ in range(20):
        runner.look_for_work(clock(seconds=1))
        run_jobs()
    assert runs == []
    clock(seconds=claims.LEASE.seconds)
    run_jobs()
    assert runs == ["a"]


def test_a_review_is_finished_after_its_server_is_killed(start_server, guest):
    server = start_server()
    player = guest(on=server)
    record = {"format": 1, "game": "milligan-harp", "seed": "vector-0", "moves": WIN[:-3]}
    path = f"/reviews/{player.post('/reviews', **record)['id']}"
    server.kill()
    assert server.sql("SELECT finding FROM replays_review") == [(None,)]
    server.start()
    wait_until(lambda: player.get(path)["state"] == "done", seconds=150)
    assert player.get(path)["finding"]["verdict"] == "winnable"
