#include "archive/archive.h"
#include "evaluation/evaluation.h"
#include "index/index.h"
#include "media/video_writer.h"
#include "query/templates.h"
#include "search/search.h"
#include "synthetic/generator.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "workflows/demo.h"
#include "workflows/tables.h"

using namespace stakeout;
using namespace stakeout::workflows;

class DemoTest : public QObject {
    Q_OBJECT

private slots:
    void eachQueryFindsItsEventInThePaintedVideo() {
        const ScratchFolder folder;
        qputenv("STAKEOUT_SAMPLE_VIDEO", folder.path("sample.mp4").toUtf8());
        QVERIFY(errorOf([&] { buildDemo(folder.path("demo")); }).contains("sample.mp4"));
        media::VideoWriter sample(folder.path("sample.mp4"), {64, 48}, 5);
        QImage grey(64, 48, QImage::Format_RGB32);
        grey.fill(Qt::gray);
        sample.write(grey);
        sample.write(grey);
        sample.finish();
        const QString path = buildDemo(folder.path("demo"));
        const archive::ArchiveCounts counts = archive::Archive(path).counts();
        QCOMPARE(counts.videos, 2);
        QCOMPARE(archive::Archive(buildDemo(folder.path("demo"))).counts(), counts);
        qunsetenv("STAKEOUT_SAMPLE_VIDEO");

        const index::Index index(path);
        QVERIFY(demoQueries().contains("backpack-exchange"));
        for (const QString& name : demoQueries()) {
            const std::vector<Return> best = search::search(index, query::templateNamed(name), {.top = 1}).returns;
            QVERIFY2(
                evaluation::evaluate(best, evaluation::eventsNamed(name, archive::Archive(path).events())).hits() == 1,
                qPrintable(name));
        }
    }

    void tablesCompareEveryMethod() {
        const ScratchFolder folder;
        const synthetic::GeneratedScene scene =
            synthetic::generateScene({.activities = {"person-mount"}, .repeats = 3});
        archive::Archive archive(folder.path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        archive.addVideo(scene.tracked);
        QVERIFY(errorOf([&] { paperTables({.annotated = archive.path()}); }).contains("--truth"));
        archive.addEvents(scene.events);
        const std::vector<MethodTable> tables =
            paperTables({.annotated = archive.path(), .activities = {"person-mount"}});
        QCOMPARE(tables.size(), 2U);
        QVERIFY(tables[1].title.contains("simulated"));
        QCOMPARE(tables[1].mean().areas.size(), std::size_t(tables[1].methods.size()));
        const std::vector<Return> returns =
            search::search(index::Index(archive.path()), query::templateNamed("person-mount"),
                           {.top = evaluation::benchmarkDepth})
                .returns;
        QCOMPARE(tables[0].mean().areas.back(),
                 100 * evaluation::evaluate(returns, evaluation::eventsNamed("person-mount", scene.events))
                           .averagePrecision());
    }
};

STAKEOUT_TEST(DemoTest)
#include "demo_test.moc"
