#include "query/templates.h"
#include "search/memory_budget.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

using namespace stakeout;
using namespace stakeout::search;

class MemoryBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void moreCoresNeedNoMoreMemory() {
        const IndexedTracks tracks({{plainVideo("hour", 3600), {standing("one", "person", 0, 9, 600, 500)}}});
        query::Query hourLong = query::templateNamed("loitering");
        hourLong.edges.front().later = query::TimeWindow{Seconds(1), Seconds(3000)};
        const CompiledQuery longWindow(hourLong, *tracks.index);
        const CompiledQuery instant(query::templateNamed("meeting"), *tracks.index);

        const MemoryShares sparse = memorySharesOf(longWindow, tracks.index->catalogue(), 64);
        QCOMPARE(sparse.threads, 64);
        QCOMPARE(64 * sparse.bytesEach, memorySharesOf(longWindow, tracks.index->catalogue(), 1).bytesEach);

        index::Catalogue crowded = tracks.index->catalogue();
        for (index::ChunkEntry& chunk : crowded.chunks) {
            chunk.summary.terms[int(Kind::Person)][index::Summary::classAlone].likely = 150 * index::chunkTicks;
        }
        QVERIFY(memorySharesOf(longWindow, crowded, 64).threads <= 4);
        QVERIFY(memorySharesOf(instant, crowded, 64).threads >= 16);
    }
};

STAKEOUT_TEST(MemoryBudgetTest)
#include "memory_budget_test.moc"
