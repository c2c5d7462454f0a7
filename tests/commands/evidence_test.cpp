#include "tests/commands/terminal.h"
#include "tests/support/filmed_archive.h"

using namespace stakeout;

class EvidenceCommandTest : public QObject {
    Q_OBJECT

    Terminal m_site;

    /// The rank and verdict of each exported return, then the number of exported marks.
    QStringList exported(const QString& options) const {
        m_site.run("rm -rf out; stakeout evidence a.stakeout meeting out --no-clips " + options);
        const auto list = [&](const QString& name) {
            const QJsonDocument document = QJsonDocument::fromJson(contentOf(m_site.path("out/" + name + ".json")));
            return document.isArray() ? document.array() : document[name].toArray();
        };
        const QJsonArray searched = m_site.returns("a.stakeout");
        QStringList lines;
        for (const QJsonValue found : list("returns")) {
            const int rank = found["rank"].toInt();
            const bool isAsSearched = Terminal::volumeColumns(found) == Terminal::volumeColumns(searched[rank - 1]);
            lines << (isAsSearched ? QString::number(rank) + found["verdict"].toString() : "another return");
        }
        return lines << QString::number(list("marks").size()) + " marks";
    }

private slots:
    void initTestCase() {
        m_site.importMeetings(12);
        m_site.mark("meeting", {{1, false}, {3, true}, {12, true}});
    }

    void theOptionsChooseReturnsAndMarks() {
        QCOMPARE(exported("").join(' '), "1irrelevant 2 3relevant 4 5 6 7 8 9 10 2 marks");
        QCOMPARE(exported("--top 2").join(' '), "1irrelevant 2 1 marks");
        QCOMPARE(exported("--ranks 5,2-3").join(' '), "2 3relevant 5 1 marks");
        QCOMPARE(exported("--relevant").join(' '), "3relevant 12relevant 2 marks");
        QCOMPARE(exported("--relevant --top 5 --all-marks").join(' '), "3relevant 3 marks");
    }

    void aRefusalLeavesNothing() {
        const QString command = "stakeout evidence a.stakeout meeting refused ";
        VERIFY_SAYS(m_site.refusal(command + "--ranks 13"), "only 12");
        VERIFY_SAYS(m_site.refusal(command + "--ranks 2 --relevant"), "None of these");
        VERIFY_SAYS(m_site.refusal(command + "--ranks 3-1", 2), "not a rank");
        VERIFY_SAYS(m_site.refusal(command + "--ranks ,", 2), "not a rank");
        VERIFY_SAYS(m_site.refusal(command + "--ranks 1 --top 1", 2), "not both");
        QVERIFY(!QFileInfo::exists(m_site.path("refused")));
        m_site.write("full/.notes", "mine");
        VERIFY_SAYS(m_site.refusal("stakeout evidence a.stakeout meeting full"), "already there");
        QCOMPARE(m_site.run("ls -A full"), ".notes\n");
    }

    void anEmptyFolderIsFilledAndStaysPrivate() {
        m_site.run(
            "mkdir -m 700 drive here; ln -s drive link; stakeout evidence a.stakeout meeting link --no-clips; "
            "test -L link; cd here; stakeout evidence ../a.stakeout meeting . --no-clips; sha256sum -c SHA256SUMS");
        QCOMPARE(m_site.run("stat -c %a drive here"), "700\n700\n");
        QCOMPARE(m_site.run("ls -A drive"), m_site.run("ls here"));
    }

    void clipsShowTheReturnAndTheHashesHold() {
        const FilmedArchive filmed;
        m_site.write("walker.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person"}],
                                        "scope": {"cameras": ["gate"]}})");
        const QString command = "stakeout evidence " + filmed.path() + " walker.json --top 1 --context 0 ";
        QCOMPARE(m_site.run(command + "'case 7'"), m_site.path("case 7/report.html\n").toUtf8());
        m_site.run("cd 'case 7'; sha256sum -c SHA256SUMS SHA256SUMS.sources");
        const QJsonValue found = m_site.returns(filmed.path(), m_site.path("case 7/query.json"))[0];
        const QJsonArray parts = found["parts"].isArray() ? found["parts"].toArray() : QJsonArray{found};
        int frames = 0;
        for (const QJsonValue part : parts) {
            frames += part["end_frame"].toInt() - part["start_frame"].toInt() + 1;
        }
        QCOMPARE_GT(frames, FilmedArchive::framesPerFile);
        QCOMPARE(m_site.run("ff -i 'case 7'/clips/*-boxes.mp4 -f framecrc - | grep -c '^0,'").trimmed().toInt(),
                 frames);

        m_site.run("echo >>'" + filmed.folder.path("gate 0.mp4") + "'");
        VERIFY_SAYS(m_site.refusal(command + "altered"), "has changed");
        QVERIFY(!QFileInfo::exists(m_site.path("altered")));
    }
};

STAKEOUT_TEST(EvidenceCommandTest)
#include "evidence_test.moc"
