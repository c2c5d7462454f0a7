#include "tests/support/test.h"
#include "workflows/author.h"

using namespace stakeout;
using namespace stakeout::workflows;

class AuthorTest : public QObject {
    Q_OBJECT

private slots:
    void theEnvironmentOverridesTheAccount() {
        qputenv("STAKEOUT_AUTHOR", " night shift ");
        QCOMPARE(currentAuthor(), "night shift");
        qunsetenv("STAKEOUT_AUTHOR");
        QVERIFY(!currentAuthor().isEmpty());
    }
};

STAKEOUT_TEST(AuthorTest)
#include "author_test.moc"
