#include "tests/commands/terminal.h"

using namespace stakeout;

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void aSentenceBecomesAQueryWhoseReturnsAreCounted() {
        const Terminal terminal;
        terminal.importMeetings(3);
        terminal.run("stakeout query 'two people meet' --archive a.stakeout > q.json");
        const QJsonObject counts = terminal.json("stakeout count a.stakeout q.json --per 60 --json");
        QCOMPARE(counts["total"].toInt(), 3);
        QCOMPARE(counts["bins"].toArray().size(), 3);
        QCOMPARE(counts["bins"][0]["count"].toInt(), 1);
        QCOMPARE(terminal.run("stakeout count a.stakeout q.json").count('\n'), 4);
        VERIFY_SAYS(terminal.refusal("stakeout count a.stakeout q.json --per 0", 2), "--per");
    }

    void unknownWordsAreNamed() {
        const QString message = Terminal().refusal("stakeout query 'a dog chases a cat'");
        QVERIFY2(message.contains("dog") && message.contains("cat"), qPrintable(message));
    }
};

STAKEOUT_TEST(WordsTest)
#include "words_test.moc"
