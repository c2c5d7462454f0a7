#include "query/query_file.h"
#include "search/search.h"
#include "tests/faults/program.h"
#include "tests/ui/desk.h"
#include "vocabulary/vocabulary.h"

#include <random>
#include <set>

using namespace stakeout;
using namespace stakeout::ui;

/// The window and its dialogs, beside other processes that change the archive. One of those runs at a time, and makes
/// one change to what a search sees, so every state that the archive has had is known.
class SoakTest : public QObject {
    Q_OBJECT

    static constexpr int steps = 200;

    Workbench m_bench;
    std::mt19937 m_random{qEnvironmentVariableIsSet("STAKEOUT_SOAK_SEED")
                              ? unsigned(qEnvironmentVariableIntValue("STAKEOUT_SOAK_SEED"))
                              : 12};
    std::optional<Desk> m_desk;
    QProcess m_writer;
    QProcess m_searcher;
    bool m_isWriting = false;
    bool m_isSearching = false;
    bool m_isRetrained = false;
    int m_serial = 0;

    /// Each is the first of its series, and so ends in 0.
    QStringList m_videos{"a0", "b0", "c0", "d0"};
    QStringList m_removed;
    QStringList m_trueRankings;
    QStringList m_seenRankings;
    std::map<MarkId, Mark> m_acknowledged;
    /// By the note of a mark on the clip.
    QMap<QString, QByteArray> m_markedFootage;

    int below(qsizetype limit) { return int(m_random() % std::size_t(limit)); }

    static QString lineOf(const QString& video, int first, int last, double score) {
        return QString::asprintf("%s %d-%d %.3f\n", qPrintable(video), first, last, score);
    }

    static QString rankingOf(const std::vector<Return>& returns) {
        QString ranking;
        for (const Return& found : returns) {
            ranking +=
                lineOf(found.volume.video, found.volume.span.first.value, found.volume.span.last.value, found.score);
        }
        return ranking;
    }

    /// A mark that is made again keeps its id, and the window may not have shown the newest verdict yet.
    void checkAcknowledgedMarks(const QString& path) {
        const std::vector<Mark> marks = archive::Archive(path).marks();
        for (const auto& [id, shown] : m_acknowledged) {
            const auto stored = std::ranges::find(marks, id, &Mark::id);
            QVERIFY2(m_removed.contains(shown.volume.video) ||
                         (stored != marks.end() && (stored->time > shown.time ||
                                                    (stored->time == shown.time && stored->relevant == shown.relevant &&
                                                     stored->note == shown.note))),
                     qPrintable(shown.volume.video));
        }
    }

    /// From a copy that nobody else uses, indexed afresh.
    void recordState() {
        QFile::remove(m_bench.path("copy"));
        QVERIFY(m_bench
                    .shell("sqlite3 -cmd '.timeout 60000' a.stakeout '.backup copy'; sqlite3 copy 'DROP TABLE "
                           "index_stretches'")
                    .succeeded);
        checkAcknowledgedMarks(m_bench.path("copy"));
        m_trueRankings << rankingOf(search::search(index::Index(m_bench.path("copy")),
                                                   query::readQueryFile(m_bench.path("pair.json")), {.top = 100})
                                        .returns);
    }

    static void finish(QProcess& process) {
        QVERIFY(becomes([&] { return process.state() == QProcess::NotRunning; }));
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                 process.readAllStandardError());
    }

    void finishWriter() {
        if (std::exchange(m_isWriting, false)) {
            finish(m_writer);
            recordState();
        }
    }

    void finishSearcher() {
        if (std::exchange(m_isSearching, false)) {
            finish(m_searcher);
            QString ranking;
            for (const QJsonValue found :
                 QJsonDocument::fromJson(m_searcher.readAllStandardOutput())["returns"].toArray()) {
                ranking += lineOf(found["video"].toString(), found["start_frame"].toInt(), found["end_frame"].toInt(),
                                  found["score"].toDouble());
            }
            m_seenRankings << ranking;
        }
    }

    void startSearcher() {
        finishSearcher();
        m_bench.start(m_searcher, "search a.stakeout pair.json --top 100 --json");
        m_isSearching = true;
    }

    QString recordOverTheClip() {
        const QString note = QString::number(++m_serial);
        if (const std::optional<Video> clip = archive::Archive(m_bench.path("a.stakeout")).videoNamed("clip")) {
            m_bench.write("m.csv", "video,start_frame,end_frame,relevant,note\nclip,1,5,1," + note.toUtf8());
            if (m_bench.shell("stakeout mark a.stakeout pair.json m.csv").succeeded) {
                m_markedFootage.insert(note, clip->footageSha256);
            }
        }
        m_bench.shell("ff -f lavfi -i color=gray:s=160x120:r=10:d=2 -vf drawbox=x=" + note +
                      ":w=12:h=32 -c:v mjpeg clip.avi");
        return "ingest a.stakeout clip.avi --detector motion --replace";
    }

    QString nextChange() {
        const int kind = below(5);
        if (kind == 0) {
            return recordOverTheClip();
        }
        if (kind == 1) {
            return std::exchange(m_isRetrained, !m_isRetrained) ? "train a.stakeout --reset"
                                                                : "train a.stakeout --use rules.json";
        }
        if (kind == 2 && m_videos.size() > 2) {
            m_removed << m_videos.takeAt(below(m_videos.size()));
            return "remove a.stakeout --yes " + m_removed.last();
        }
        if (kind == 3) {
            m_bench.writeTracks("other.csv", 1, 100 + below(100), m_videos[below(m_videos.size())].chopped(1));
            return "import a.stakeout other.csv --fps 10 --replace";
        }
        const QString prefix = QString("m%1-").arg(++m_serial);
        m_bench.writeTracks("other.csv", 1, 100 + below(100), prefix);
        m_bench.shell("rm -f b; stakeout import b other.csv --fps 10");
        m_videos << prefix + '0';
        return "merge a.stakeout b";
    }

    void startWriter() {
        finishWriter();
        m_bench.start(m_writer, nextChange());
        m_isWriting = true;
    }

    void markAReturn(bool withNote) {
        QVERIFY(m_desk->hasReturns());
        m_desk->returns().setCurrent(below(std::ssize(m_desk->listing().returns)));
        Desk::type(withNote ? "m" : below(2) == 0 ? "r" : "x");
        if (withNote) {
            QVERIFY(Desk::dialog("Note"));
            Desk::type("seen");
            QVERIFY(m_desk->answer("Save as"));
        }
    }

    void browseTheArchivesFolder() {
        Desk::press(Qt::Key_I, Qt::ControlModifier);
        auto* chooser = qobject_cast<QFileDialog*>(Desk::dialog("Ingest"));
        QVERIFY(chooser);
        chooser->setDirectory(m_bench.path());
        const auto* files = chooser->findChild<QAbstractItemView*>("treeView");
        // Naming a file's type opens the file.
        QVERIFY(becomes([&] {
            const QModelIndexList found = files->model()->match(files->model()->index(0, 0, files->rootIndex()),
                                                                Qt::DisplayRole, "a.stakeout", 1, Qt::MatchExactly);
            return !found.isEmpty() && !found.front().siblingAtColumn(2).data().toString().isEmpty();
        }));
        QVERIFY(m_desk->answer("Cancel"));
    }

    void waitForTheWindowToCatchUp() {
        finishWriter();
        QVERIFY(becomes([&] { return rankingOf(m_desk->listing().returns) == m_trueRankings.last(); }));
    }

    void watchTheWindow() {
        Services& services = m_desk->services();
        connect(&services.searcher, &Searcher::listed, this, [this](const SharedListing& listing) {
            if (listing->isFinal && !listing->returns.empty()) {
                m_seenRankings << rankingOf(listing->returns);
            }
        });
        connect(&services.book, &MarkBook::changed, this, [this, &services] {
            for (const Mark& mark : services.book.marks()) {
                m_acknowledged[mark.id] = mark;
            }
        });
    }

    void takeAStep() {
        const int kind = below(100);
        if (kind < 45) {
            markAReturn(kind < 5);
        } else if (kind < 65) {
            startWriter();
        } else if (kind < 77) {
            startSearcher();
        } else if (kind < 87) {
            Desk::press(Qt::Key_F5);
        } else if (kind < 95) {
            browseTheArchivesFolder();
        } else {
            waitForTheWindowToCatchUp();
        }
        QTest::qWait(below(60));
    }

private slots:
    void noMarkIsLostAndEverySearchSeesOneState() {
        m_bench.write("rules.json", vocabulary::Vocabulary().toJson());
        m_bench.write("pair.json", R"({"nodes": [{"name": "a", "class": "person"}, {"name": "b", "class": "person"}],
                                       "edges": [{"from": "a", "to": "b", "relations": ["near"]}]})");
        for (const QString& video : m_videos) {
            m_bench.writeTracks("tracks.csv", 1, 150, video.chopped(1));
            QVERIFY(m_bench.shell("stakeout import a.stakeout tracks.csv --fps 10").succeeded);
        }
        recordState();
        m_desk.emplace(m_bench.path("a.stakeout"), m_bench.path("pair.json"));
        watchTheWindow();
        QVERIFY(m_desk->hasReturns() && m_desk->click("reviewMode"));
        for (int step = 0; step < steps && !QTest::currentTestFailed(); ++step) {
            takeAStep();
        }
        finishSearcher();
        waitForTheWindowToCatchUp();
        bool isSettled = false;
        m_desk->services().book.whenSettled([&] { isSettled = true; });
        QVERIFY(becomes([&] { return isSettled; }));
        m_desk.reset();

        for (const QString& ranking : m_seenRankings) {
            QVERIFY2(m_trueRankings.contains(ranking), qPrintable(ranking));
        }
        const archive::Archive archive(m_bench.path("a.stakeout"));
        QVERIFY(passesIntegrityCheck(archive));
        const std::vector<Mark> marks = archive.marks();
        checkAcknowledgedMarks(archive.path());
        for (const auto& [note, sha256] : m_markedFootage.toStdMap()) {
            const auto mark = std::ranges::find(marks, note, &Mark::note);
            QVERIFY(mark != marks.end());
            QCOMPARE(archive.videoNamed(mark->volume.video).value().footageSha256, sha256);
        }
        const std::size_t distinct = std::set(m_seenRankings.begin(), m_seenRankings.end()).size();
        qInfo("%d states, %d searches with %zu different rankings, %zu marks", int(m_trueRankings.size()),
              int(m_seenRankings.size()), distinct, m_acknowledged.size());
        QVERIFY(distinct > 3 && m_acknowledged.size() > 3 && !m_markedFootage.isEmpty());
    }
};

STAKEOUT_TEST(SoakTest)
#include "soak_test.moc"
