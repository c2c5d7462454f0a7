#include "workflows/evidence.h"

#include "media/frame_reader.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/filmed_archive.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace stakeout;
using namespace stakeout::workflows;

class EvidenceTest : public QObject {
    Q_OBJECT

    std::optional<FilmedArchive> m_archive;
    const query::Query m_query{.name = "walk <i>",
                               .nodes = {{.id = NodeId(1), .name = "walker", .className = "person"}}};

    QString out(const QString& name = {}) const { return m_archive->folder.path("out/" + name); }
    QJsonArray exported() const {
        return QJsonDocument::fromJson(contentOf(out("manifest.json")))["returns"].toArray();
    }
    void mark(const Volume& volume, const QString& note) const {
        archive::Archive(m_archive->path())
            .putMark({.query = m_query.name, .volume = volume, .relevant = true, .author = "a", .note = note});
    }

private slots:
    void initTestCase() {
        m_archive.emplace();
        mark(FilmedArchive::brief().volume, "=1+1 <script>");
        mark({"gate-1", {Frame(50), Frame(55)}, {}}, "another case");
        exportEvidence(
            m_archive->path(), m_query,
            {{1, FilmedArchive::brief()}, {2, FilmedArchive::acrossTheCut()}, {5, FilmedArchive::brief("=yard <b>")}},
            out(), {.colours = {{NodeId(1), Qt::red}}});
    }

    void hashesVerifyWithSha256sum() {
        const ToolResult checked = runTool(out(), "sha256sum --strict -c SHA256SUMS SHA256SUMS.sources");
        QVERIFY2(checked.succeeded, checked.output + checked.errors);
        // Six clips, twelve stills, eight other files and two sources.
        QCOMPARE(checked.output.count(": OK"), 28);
    }

    void clipsPlayWithoutErrors() {
        const ToolResult played =
            runTool(out("clips"), "ff $(printf -- '-i %s ' *) $(printf -- '-map %s ' 0 1 2 3 4 5) -f null -");
        QCOMPARE(played.errors, "");
        QVERIFY(played.succeeded);
    }

    void originalsAreTheSourcesFramesAndCoverTheSpan() {
        const QJsonArray originals = exported()[1].toObject()["original_clips"].toArray();
        QCOMPARE(originals.size(), 2);
        for (const int file : {0, 1}) {
            const QJsonValue clip = originals[file];
            const FrameSpan holds{Frame(clip["start_frame"].toInt()), Frame(clip["end_frame"].toInt())};
            const FrameSpan part = FilmedArchive::acrossTheCut().parts[file].span;
            QVERIFY(holds.contains(part.first) && holds.contains(part.last));
            media::FrameReader copy{media::Footage(out(clip["file"].toString()))};
            media::FrameReader source{media::Footage(m_archive->folder.path(QString("gate %1.mp4").arg(file)))};
            QCOMPARE(copy.footage().frames(), holds.count());
            while (const auto picture = copy.next()) {
                QVERIFY(picture->image() == source.read(holds.first + picture->frame().value)->image());
            }
        }
    }

    void theCopyHasTheBoxOnTheThing() {
        media::FrameReader copy{media::Footage(out(exported()[1].toObject()["clip_with_boxes"].toString()))};
        QCOMPARE(copy.footage().frames(), 19 + 2 * 10);
        // The clip starts at the recording's frame 42, and is twice the size.
        const QImage image = copy.read(Frame(65 - 42))->image();
        const QPoint centre = (media::rectOf(FilmedArchive::squareAt(65)).center() * 2).toPoint();
        QCOMPARE_GT(image.pixelColor(centre).lightness(), 230);
        const QColor edge = image.pixelColor(centre + QPoint(20, 0));
        QCOMPARE_GT(edge.red(), edge.green() + 60);
    }

    void eachClipsOwnTimesStandBesideTheSpan() {
        const QByteArray report = contentOf(out("report.html"));
        const auto states = [&](const char* from, const char* to) {
            return report.contains(
                QString("2024-03-11 11:20:%1 UTC to 2024-03-11 11:20:%2 UTC").arg(from, to).toUtf8());
        };
        // The span, the copy with its context, and the original from its key frame.
        QVERIFY(states("02.0", "03.0") && states("01.0", "04.0") && states("00.0", "04.0"));
        QCOMPARE(exported()[0].toObject()["original_clips"].toArray()[0].toObject()["start_utc"],
                 "2024-03-11T11:20:00.000Z");
    }

    void theSummaryIsInOrderOfTime() {
        const QByteArray report = contentOf(out("report.html"));
        QVERIFY(report.indexOf("#n1") > 0 && report.indexOf("#n5") > 0);
        QCOMPARE_LT(std::max(report.indexOf("#n1"), report.indexOf("#n5")), report.indexOf("#n2"));
    }

    void nothingIsWrittenOnThePicture() {
        // Where the square has not been, the footage is one grey. The caption is in a band below it.
        const QImage still(out("stills/0001-gate-0-1.jpg"));
        QCOMPARE_GT(still.height(), 540);
        for (const int y : {12, 20, 520, 528}) {
            for (int x = 0; x < still.width(); x += 3) {
                QCOMPARE_LT(std::abs(still.pixelColor(x, y).lightness() - 60), 8);
            }
        }
    }

    void textStaysText() {
        const QByteArray report = contentOf(out("report.html"));
        QVERIFY(report.contains("=1+1 &lt;script&gt;") && report.contains("=yard &lt;b&gt;") &&
                report.contains("walk &lt;i&gt;"));
        QVERIFY(!report.contains("<script") && !report.contains("<b>") && !report.contains("<i>"));
        QCOMPARE(report.count("<img"), report.count("src=\"stills/"));
        QCOMPARE(report.count("<video controls preload=none src=\"clips/"), 3);
        for (const char* table : {"returns.csv", "marks.csv"}) {
            const QByteArray csv = contentOf(out(table));
            QVERIFY(csv.contains("'=1+1") && !csv.contains(",=") && !csv.contains("\"="));
        }
    }

    void onlyTheExportedReturnsMarksAreHandedOver() {
        QCOMPARE(exported()[0].toObject()["verdict"], "relevant");
        QCOMPARE(exported()[0].toObject()["start_utc"], "2024-03-11T11:20:02.000Z");
        QVERIFY(!contentOf(out("marks.json")).contains("another case"));
        const QString all = m_archive->folder.path("all");
        exportEvidence(m_archive->path(), m_query, {{1, FilmedArchive::brief()}}, all,
                       {.clips = false, .allMarks = true});
        QVERIFY(contentOf(all + "/marks.json").contains("another case"));
        QVERIFY(!QFile::exists(all + "/clips"));
    }

    void aFailureLeavesNothingBehind() {
        const QString parent = m_archive->folder.path("failing");
        const auto attempt = [&](const QString& folder, const Progress& progress) {
            return errorOf([&] {
                exportEvidence(m_archive->path(), m_query, {{1, FilmedArchive::brief()}}, folder, {}, progress);
            });
        };
        QVERIFY(attempt(out(), {}).contains("already there"));
        std::stop_source stop;
        const Progress stopping{stop.get_token(),
                                [&](double share, const QString&) { share > 0.5 && stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, attempt(parent + "/a", stopping));
        const QString footage = m_archive->folder.write("gate 0.mp4", contentOf(m_archive->folder.path("gate 1.mp4")));
        QVERIFY(attempt(parent + "/a", {}).contains("has changed"));
        QFile::remove(footage);
        QVERIFY(attempt(parent + "/a", {}).contains("Relink"));
        QVERIFY(QDir(parent).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

STAKEOUT_TEST(EvidenceTest)
#include "evidence_test.moc"
