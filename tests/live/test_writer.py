import asyncio

import pytest

from games.runtime.live.writer import BatchWriter


def test_jobs_that_arrive_together_share_a_commit():
    batches = []

    def commit(jobs):
        batches.append(jobs)
        return [job * 10 for job in jobs]

    async def write():
        writer = BatchWriter(commit)
        return await asyncio.gather(*map(writer.write, (1, 2, 3))), await writer.write(4)

    assert asyncio.run(write()) == ([10, 20, 30], 40)
    assert batches == [[1, 2, 3], [4]]


def test_a_failed_commit_fails_its_jobs_and_no_others():
    async def write():
        writer = BatchWriter(lambda jobs: [1 / job for job in jobs])
        with pytest.raises(ZeroDivisionError):
            await writer.write(0)
        return await writer.write(2)

    assert asyncio.run(write()) == 0.5
